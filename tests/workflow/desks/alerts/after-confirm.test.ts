import { beforeEach, describe, expect, test } from "vitest";
import { markRefundSent } from "@/lib/workflow/desks/alerts/refund-sent";
import { toRefund } from "@/lib/workflow/desks/alerts/to-refund";
import { savePolicy } from "@/lib/workflow/supervision/policy-change";
import { flagRecord } from "@/lib/workflow/records/review";
import { undoLast } from "@/lib/workflow/records/undo";
import { freshContext } from "../../../support/context";
import { charge, disputeDesk, entry, LATE_CHARGE } from "../../../support/dispute-desk";
import { exportRecords } from "../../../support/exports";

const HOUR_23 = "2026-03-13T20:40:00Z";
const HOUR_25 = "2026-03-13T22:40:00Z";
const SECOND = { id: "PA-2", issued: "2026-03-13T01:00:00Z" };

let context, desk;
const remaining = () => toRefund(context).map(({ id, remaining }) => [id, remaining.minor]);
const sent = (at, id?) => markRefundSent(context, { ...desk.seen(id), at: Date.parse(at) });

beforeEach(async () => {
  context = freshContext();
  desk = disputeDesk(context);
  await desk.load(charge(), LATE_CHARGE);
  await desk.work({});
});

describe("To refund", () => {
  test("holds a confirmed record until the ledger shows its refund, which never changes the record", async () => {
    expect(remaining()).toEqual([]);
    desk.confirm();
    expect(remaining()).toEqual([["PA-1", 200_00]]);
    // Stamped before the confirm: the analyst refunded first.
    await desk.load(entry("refund", "R1", "2026-03-13T07:55:00Z", "150.00"));
    expect(remaining()).toEqual([["PA-1", 50_00]]);
    await desk.load(entry("refund", "R2", "2026-03-13T09:00:00Z", "50.00"));
    expect([remaining(), desk.view().status, desk.view().code]).toEqual([[], "confirmed", "REFUND_NOW"]);
  });

  test("lets go of a record whose row turns out to have been refunded before the alert", async () => {
    desk.confirm();
    await desk.load(entry("refund", "R1", "2026-03-10T00:00:00Z", "50.00"));
    expect([remaining(), desk.view().status, desk.view().code]).toEqual([[], "waiting", "PARTIAL_REFUND"]);
    expect(() => desk.confirm()).toThrow(/already committed to USD 200.00 on TX-1/);
    undoLast(context, "alerts", desk.seen());
    desk.confirm();
    expect(remaining()).toEqual([["PA-1", 150_00]]);
  });

  test.each([
    [
      "refunded beyond what was owed",
      entry("refund", "R1", "2026-03-14T00:00:00Z", "200.01"),
      /0.01 more than was owed/,
    ],
    ["charged back", entry("chargeback", "C1", "2026-03-14T00:00:00Z", "200.00"), /charged back as well/],
  ])("a confirmed record whose row is then %s is flagged, once", async (_, row, reason) => {
    desk.confirm();
    markRefundSent(context, { ...desk.seen(), at: context.clock });
    await desk.load(row);
    expect(desk.view()).toMatchObject({ status: "flagged", flagReason: expect.stringMatching(reason) });
    expect(remaining()).toEqual([]);
    desk.confirm();
    await desk.load(charge({ id: "TX-2", last4: "2222" }));
    expect(desk.view().status).toBe("confirmed");
  });
});

describe("refund sent at", () => {
  test.each([
    [[]],
    [[entry("refund", "R1", "2026-03-13T20:39:00Z", "200.00")]],
    [[entry("refund", "R1", "2026-03-13T20:41:00Z", "200.00")]],
  ])("hour 23 is in time when confirmed at hour 25, with %j in the ledger", async (rows) => {
    desk.setClock(HOUR_25);
    await desk.load(LATE_CHARGE, ...rows);
    expect(desk.view().code).toBe("EXPIRED");
    sent(HOUR_23);
    desk.confirm();
    expect(desk.view()).toMatchObject({
      status: "confirmed",
      warnings: [],
      outcome: { printed: { disposition: "REFUND_NOW", in_time: true } },
    });
  });

  test("counts as paying before the record is confirmed", async () => {
    await desk.work(SECOND, { id: "PA-0", issued: "2026-03-12T20:00:00Z" });
    sent("2026-03-13T07:00:00Z", "PA-2");
    expect(["PA-0", "PA-1", "PA-2"].map((id) => desk.view(id).code)).toEqual([
      "DUPLICATE_ALERT",
      "DUPLICATE_ALERT",
      "REFUND_NOW",
    ]);
    expect(() => sent("2026-03-13T07:30:00Z", "PA-0")).toThrow(/PA-2 already pays/);
  });

  test("is refused for a moment that is still to come, before the alert, or past its deadline", () => {
    expect(() => sent(HOUR_23)).toThrow(/has not come yet/);
    expect(() => sent("2026-03-12T10:00:00Z")).toThrow(/only issued/);
    desk.setClock(HOUR_25);
    expect(() => sent(HOUR_25)).toThrow(/did not pay/);
  });
});

describe("a duplicate", () => {
  test("can be confirmed only after its first, and stays one while that is flagged", async () => {
    await desk.work(SECOND);
    expect(() => desk.confirm("PA-2")).toThrow(/Confirm PA-1 first/);
    desk.confirm();
    flagRecord(context, "alerts", { ...desk.seen(), reason: "Check the address." });
    desk.setClock(HOUR_25);
    expect(desk.view("PA-2").code).toBe("DUPLICATE_ALERT");
  });

  test("pays once its first has expired unpaid", async () => {
    await desk.work(SECOND);
    desk.setClock(HOUR_25);
    expect(desk.view("PA-2").code).toBe("REFUND_NOW");
  });
});

test.each([
  ["exported", () => exportRecords(context, "alerts")],
  ["marked as sent", () => sent("2026-03-13T08:00:00Z")],
])('undoing a payment that was %s asks for "not paid"', async (_, act) => {
  desk.confirm();
  await act();
  expect(() => undoLast(context, "alerts", desk.seen())).toThrow(/say that it was not paid/);
  undoLast(context, "alerts", { ...desk.seen(), notPaid: true });
  expect(desk.view().events.at(-1).summary).toMatch(/^Undid, as not paid/);
});

test("outcomes go out in the network's codes, and unearned fees are listed", async () => {
  const { outcome_codes } = desk.view().policy;
  savePolicy(context, "alerts", { outcome_codes: { SENTINEL: outcome_codes.CDRN } });
  await desk.load(
    charge({ id: "TX-3", last4: "3333", amount: "199.00" }),
    charge({ id: "TX-4", last4: "4444" }),
    entry("refund", "R4", "2026-03-10T00:00:00Z", "200.00", "TX-4"),
    charge({ id: "TX-5", last4: "5555" }),
    entry("chargeback", "C5", "2026-03-10T00:00:00Z", "200.00", "TX-5"),
  );
  await desk.work(SECOND, ...[3, 4, 5, 6, 7].map((digit) => ({ id: `PA-${digit}`, last4: String(digit).repeat(4) })));
  for (const digit of [1, 2, 3, 4, 5, 6]) desk.confirm(`PA-${digit}`);
  for (const id of ["PA-1", "PA-3"]) markRefundSent(context, { ...desk.seen(id), at: context.clock });
  const list = async (name, field) =>
    Object.fromEntries((await exportRecords(context, "alerts", { list: name })).map((row) => [row.id, row[field]]));

  expect(await list("outcomes", "outcome_code")).toEqual({
    "PA-1": "100",
    "PA-2": "940",
    "PA-3": "101",
    "PA-4": "951",
    "PA-5": "952",
    "PA-6": "902",
  });
  await desk.load(entry("refund", "R1", "2026-03-13T09:00:00Z", "200.00"));
  expect((await list("outcomes", "outcome_code"))["PA-2"]).toBe("951");
  expect(Object.keys(await list("fee-claims", "ground")).sort()).toEqual(["PA-2", "PA-4", "PA-5", "PA-6"]);
});
