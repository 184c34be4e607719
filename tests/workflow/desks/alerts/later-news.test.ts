// What the ledger and the provider may say between a confirm and its refund.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { alertsDesk } from "@/lib/desks/alerts";
import { customerOf } from "@/lib/workflow/desks/alerts/customer";
import { ratiosOf } from "@/lib/workflow/desks/alerts/ratios";
import { markRefundSent } from "@/lib/workflow/desks/alerts/refund-sent";
import { unsentRefunds } from "@/lib/workflow/desks/alerts/settled";
import { toRefund } from "@/lib/workflow/desks/alerts/to-refund";
import { workDocuments } from "@/lib/workflow/import/documents";
import { importLedger } from "@/lib/workflow/import/ledger";
import { correctRecord } from "@/lib/workflow/records/review";
import { undoLast } from "@/lib/workflow/records/undo";
import { freshContext } from "../../../support/context";
import { alertText, charge, disputeDesk, entry, LATE_CHARGE, LEDGER_HEADER } from "../../../support/dispute-desk";
import { exportRecords } from "../../../support/exports";

async function opened(alert = {}, ...rows) {
  const context = freshContext();
  const desk = disputeDesk(context);
  await desk.load(charge(), ...rows);
  await desk.work(alert);
  return {
    ...desk,
    context,
    send: (id = "PA-1") => markRefundSent(context, { ...desk.seen(id), at: context.clock }),
    outcomes: async () => (await exportRecords(context, "alerts", { list: "outcomes" })).map((row) => row.outcome_code),
    loadText(text) {
      writeFileSync(path.join(context.store.home, "more.csv"), text);
      return importLedger(context, [path.join(context.store.home, "more.csv")], {});
    },
  };
}

const refundThatIs = (status) =>
  `${LEDGER_HEADER},status\n${entry("refund", "RF-1", "2026-03-13T07:59:00Z", "200.00")},${status}`;

test("a chargeback on an unsent refund closes the record as charged back, and that can be undone", async () => {
  const { context, load, confirm, view, seen, setClock, send } = await opened();
  confirm();
  setClock("2026-03-16T08:00:00Z");
  await load(entry("chargeback", "CB-1", "2026-03-15T08:00:00Z", "200.00"));
  expect(view()).toMatchObject({ status: "waiting", code: "ALREADY_CHARGED_BACK", confirmBar: null });
  confirm();
  await load(LATE_CHARGE);
  expect([view().status, toRefund(context), unsentRefunds(context)]).toEqual(["confirmed", [], 0]);
  undoLast(context, "alerts", seen());
  send();
  expect(view().code).toBe("REFUND_NOW");
});

test("a pending refund holds an alert back until it is made or fails", async () => {
  const { loadText, view } = await opened();
  await loadText(refundThatIs("pending"));
  expect(view().code).toBe("NEEDS_REVIEW");
  await loadText(refundThatIs("failed"));
  expect(view().code).toBe("REFUND_NOW");
});

test("the desk's own refund is followed through pending and failed, and can be sent again", async () => {
  const { context, loadText, confirm, send, view } = await opened({}, LATE_CHARGE);
  confirm();
  send();
  await loadText(refundThatIs("pending"));
  expect(view().status).toBe("confirmed");
  await loadText(refundThatIs("succeeded"));
  expect(toRefund(context)).toEqual([]);
  await loadText(refundThatIs("failed"));
  expect(view()).toMatchObject({ status: "flagged", flagReason: expect.stringContaining("failed") });
  confirm();
  expect(toRefund(context)).toMatchObject([{ sentAt: null }]);
  send();
  await loadText(`${LEDGER_HEADER}\n${charge({ id: "TX-5", last4: "5555" })}`);
  expect(toRefund(context)).toMatchObject([{ sentAt: context.clock }]);
});

test("a running total that appears after the confirm is the desk's own refund", async () => {
  const { context, loadText, confirm, view } = await opened();
  confirm();
  await loadText(
    "id,Created date (UTC),Amount,Amount Refunded,Currency,Status\nTX-1,2026-03-09 15:00:00,200.00,200.00,usd,Refunded",
  );
  expect([view().status, view().code, toRefund(context)]).toEqual(["confirmed", "REFUND_NOW", []]);
});

test("To refund gives the cautions that hold now", async () => {
  const { context, confirm, load } = await opened({ name: "P VELA" });
  confirm();
  const cautions = () => toRefund(context)[0].cautions.join(" ");
  expect(cautions()).toMatch(/names P VELA, and the ledger NOOR HADDAD.*The ledger ends/);
  await load(LATE_CHARGE, entry("rebate", "RB-1", "2026-03-11T08:00:00Z", "5.00", "TX-7"));
  expect(cautions()).toMatch(/HADDAD\. Refused rows of ledger.csv may hide a refund/);
});

test("a second person is told who has sent the refund", async () => {
  const { context, confirm, seen, send } = await opened();
  confirm();
  const onScreen = seen();
  send();
  expect(() => markRefundSent({ ...context, actor: "Bo" }, { ...onScreen, at: context.clock })).toThrow(
    /^Ada has already/,
  );
});

test.each([
  ["Goods not received", "RESOLVED"],
  ["Fraud", "STOPPED"],
])("an Ethoca alert for %s has no code until it is sent, and then %s", async (reason, code) => {
  const { confirm, send, outcomes } = await opened({ network: `ETHOCA\nReason: ${reason}` });
  confirm();
  expect(await outcomes()).toEqual([null]);
  send();
  expect(await outcomes()).toEqual([code]);
});

test.each([
  [true, "confirmed", "REFUND_NOW"],
  [false, "waiting", "ALREADY_REFUNDED"],
])("the provider's 'resolved', when the desk has sent its refund: %s", async (sent, status, code) => {
  const { context, confirm, send, view } = await opened({ last4: "1234" });
  const deliver = (more) => {
    const alert = { alertId: "E-1", subprovider: "Ethoca", createdAt: "2026-03-13T01:00:00Z", amount: 200 };
    const { documents } = alertsDesk.fromPayload("a.json", {
      ...alert,
      card: "0417",
      transactionDate: "2026-03-09",
      ...more,
    });
    return workDocuments(context, "alerts", documents, {});
  };
  await deliver({});
  confirm("E-1");
  if (sent) send("E-1");
  await deliver({ reasonCode: "Resolved" });
  expect(view("E-1")).toMatchObject({ status, code });
  if (!sent) confirm("E-1");
  expect(unsentRefunds(context)).toBe(0);
});

test("typing when the call came dates the note's words, and keeps an earlier correction", async () => {
  const { context, view, seen } = await opened();
  const text = "Cardholder Noor Haddad rang about a charge of $200.00 last Monday on her card ending 0471.";
  await workDocuments(context, "alerts", [{ name: "call.txt", form: "text", text }], { network: "SENTINEL" });
  expect(view("call").code).toBeNull();
  correctRecord(context, "alerts", { ...seen("call"), changes: { card_last4: "0417" } });
  correctRecord(context, "alerts", { ...seen("call"), changes: { issued_at: "2026-03-12T20:00:00Z" } });
  expect(view("call").outcome).toMatchObject({ unsure: [], printed: { matched_txn_id: "TX-1" } });
});

test("a record has the customer's other charges with their alerts, and not a stranger's with that last four", async () => {
  const others = [
    charge({ id: "TX-0", at: "2026-02-09T15:00:00Z" }),
    charge({ id: "TX-7", name: "BO LIND", amount: "9.00" }),
  ];
  const { context, view, work } = await opened({}, ...others);
  await work({ id: "PA-0", date: "2026-02-09" });
  expect(customerOf(context, view().outcome.detail.row)).toMatchObject({
    charges: [{ id: "TX-0", alerts: ["PA-0"] }],
    billsAgain: expect.stringContaining("billing period"),
  });
});

test("ratios count each sale and dispute once, over the month that each network uses", async () => {
  const context = freshContext();
  const desk = disputeDesk(context);
  const sales = (brand, month, count) =>
    Array.from(
      { length: count },
      (_, nth) =>
        `${charge({ id: `${brand}${month}-${nth}`, at: `2026-${month}-09T15:00:00Z`, last4: String(1000 + nth) })},${brand}`,
    );
  const rows = [
    ...[...sales("mc", "02", 50), ...sales("mc", "03", 200), ...sales("visa", "03", 200)],
    ...["CB-1", "CB-2"].map((id) => `${entry("chargeback", id, "2026-03-11T00:10:00Z", "", "mc02-1")},`),
    `${entry("chargeback", "CB-3", "2026-03-11T00:10:00Z", "", "visa03-1")},`,
    `${entry("inquiry", "IN-1", "2026-03-11T00:10:00Z", "", "visa03-2")},`,
  ];
  const file = path.join(context.store.home, "all.csv");
  writeFileSync(file, [`${LEDGER_HEADER},card_brand`, ...rows].join("\n"));
  await importLedger(context, [file, file], {});
  const fraud = (id, last4) => ({
    name: "a.txt",
    form: "text",
    text: `${alertText({ id, last4 })}Card type: Visa\nReason: Fraud\nTransaction ID: visa03-${last4 - 1000}`,
  });
  await workDocuments(context, "alerts", [fraud("PA-1", 1005), fraud("PA-2", 1005), fraud("PA-3", 1006)], {});
  desk.confirm();
  markRefundSent(context, { ...desk.seen(), at: context.clock });
  const march = (brand) => ratiosOf(context).rows.find((row) => row.month === "2026-03" && row.brand === brand);
  expect(march("mastercard")).toMatchObject({
    sales: 200,
    disputes: 1,
    standings: [{ percent: 2, state: "ratio" }, { state: "under" }],
  });
  expect(march("visa")).toMatchObject({
    ...{ disputes: 1, fraudReports: 2, alerts: 3, prevented: 1, refunded: [{ minor: 20_000 }] },
    standings: [{ name: "VAMP", percent: 1.5, state: "ratio" }],
  });
});
