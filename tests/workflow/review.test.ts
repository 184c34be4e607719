import { beforeEach, describe, expect, test } from "vitest";
import { confirmInBulk, confirmRecord, correctRecord, flagRecord, resolveRecord } from "@/lib/workflow/records/review";
import { undoLast } from "@/lib/workflow/records/undo";
import { freshContext } from "../support/context";
import { charge, disputeDesk, entry, LATE_CHARGE } from "../support/dispute-desk";

let context, desk;
const kinds = (id?) => desk.view(id).events.map(({ kind }) => kind);
const correct = (changes, id?) => correctRecord(context, "alerts", { ...desk.seen(id), changes });
const flag = (id?) => flagRecord(context, "alerts", { ...desk.seen(id), reason: "Ask the store." });
const undo = (id?) => undoLast(context, "alerts", desk.seen(id));

beforeEach(async () => {
  context = freshContext();
  desk = disputeDesk(context);
  await desk.load(charge(), charge({ id: "TX-2", last4: "2222" }), LATE_CHARGE);
  await desk.work({});
});

describe("confirm", () => {
  test("keeps who did it, and stops the record's clock", () => {
    desk.confirm();
    desk.setClock("2026-04-01T00:00:00Z");
    expect(desk.view()).toMatchObject({
      status: "confirmed",
      code: "REFUND_NOW",
      settledBy: "Ada",
      timeLeft: (13 * 60 + 40) * 60_000,
    });
    expect(desk.view().events).toMatchObject([
      { actor: "Ada", summary: "Confirmed as REFUND_NOW, paying USD 200.00." },
    ]);
  });

  test("names the colleague who was first", () => {
    const seen = desk.seen();
    confirmRecord({ ...context, actor: "Bo" }, "alerts", seen);
    expect(() => confirmRecord(context, "alerts", seen)).toThrow(/Bo was first/);
    expect(kinds()).toEqual(["confirmed"]);
  });

  test("says what changed when the deadline passed while the record was open", () => {
    const seen = desk.seen();
    desk.setClock("2026-03-13T21:40:01Z");
    expect(() => confirmRecord(context, "alerts", seen)).toThrow(/disposition from Refund now to Expired/);
    expect(desk.view()).toMatchObject({ status: "waiting", code: "EXPIRED" });
  });

  test("is refused after an import changed the amount, and allowed after one that did not", async () => {
    const seen = desk.seen();
    await desk.load(charge({ id: "TX-3", last4: "3333" }));
    expect(desk.seen()).toEqual(seen);
    await desk.load(entry("refund", "R1", "2026-03-13T01:00:00Z", "50.00"));
    expect(() => confirmRecord(context, "alerts", seen)).toThrow(/changed while you had it open.*leaves USD 150.00/);
  });

  test("is refused for a record that needs review", async () => {
    await desk.work({ id: "PA-2", last4: "2222", amount: "20.00" });
    expect(() => desk.confirm("PA-2")).toThrow(/needs a person's decision/);
  });

  test("in bulk takes a duplicate after its first, and leaves what must be read", async () => {
    await desk.work({ id: "PA-0", issued: "2026-03-13T01:00:00Z" }, { id: "PA-2", last4: "2222", name: "K OTHER" });
    const { confirmed, refused } = confirmInBulk(
      context,
      "alerts",
      ["PA-0", "PA-1", "PA-2"].map((id) => desk.seen(id)),
    );
    expect(confirmed).toEqual(["PA-1", "PA-0"]);
    expect(refused).toEqual([{ id: "PA-2", cause: "It has to be opened and read." }]);
  });
});

describe("correct", () => {
  test("decides again at once, frees the old row, and can be undone", async () => {
    await desk.work({ id: "PA-2", issued: "2026-03-13T01:00:00Z" });
    correct({ card_last4: "2222" });
    expect(desk.view().outcome.printed.matched_txn_id).toBe("TX-2");
    expect(desk.view()).toMatchObject({
      reader: "person",
      events: [{ summary: "Corrected Last four from 0417 to 2222." }],
    });
    expect(desk.view().reading.spans.card_last4).toBeUndefined();
    expect(desk.view("PA-2").code).toBe("REFUND_NOW");
    undo();
    expect([desk.view().reader, desk.view("PA-2").code]).toEqual(["rules", "DUPLICATE_ALERT"]);
  });

  test("settles the doubt on its field", async () => {
    await desk.work({ id: "PA-2", last4: "2222", date: "03/02/2026" });
    expect(desk.view("PA-2").unsure).not.toEqual([]);
    correct({ transaction_date: "2026-03-09" }, "PA-2");
    expect(desk.view("PA-2")).toMatchObject({ unsure: [], code: "REFUND_NOW" });
  });

  test("reopens a confirmed record, and its undo confirms it again as it was", () => {
    desk.confirm();
    correct({ disputed_amount: "20.00" });
    expect(desk.view().status).toBe("waiting");
    undo();
    expect(desk.view()).toMatchObject({ status: "confirmed", settledBy: "Ada", listing: { pays: { minor: 200_00 } } });
  });
});

describe("resolve", () => {
  const resolve = (more) =>
    resolveRecord(context, "alerts", {
      ...desk.seen(),
      code: "PARTIAL_REFUND",
      amount: "80",
      note: "Agreed by phone.",
      ...more,
    });

  test("is kept beside the engine's answer", () => {
    flag();
    resolve({});
    expect(desk.view()).toMatchObject({
      status: "resolved",
      code: "REFUND_NOW",
      resolution: { code: "PARTIAL_REFUND", pays: { minor: 80_00 } },
    });
  });

  test("needs a note and an amount that the charge can bear, and no flag", () => {
    expect(() => resolve({ note: " " })).toThrow(/Give a note/);
    expect(() => resolve({ amount: "" })).toThrow(/needs an amount/);
    expect(() => resolve({ amount: "200.01" })).toThrow(/USD 200.00 is left/);
    resolve({});
    expect(kinds()).toEqual(["resolved"]);
  });
});

describe("undo", () => {
  test("takes back one act at a time, each as an event", () => {
    flag();
    desk.confirm();
    undo();
    expect(desk.view()).toMatchObject({ status: "flagged", flagReason: "Ask the store." });
    undo();
    expect(() => undo()).toThrow(/nothing to undo/);
    expect([desk.view().status, ...kinds()]).toEqual(["waiting", "flagged", "confirmed", "undone", "undone"]);
  });

  test("of a flag does not confirm what changed while the record was flagged", async () => {
    desk.confirm();
    flag();
    await desk.work({ disputed: "20.00" });
    undo();
    expect(desk.view()).toMatchObject({ status: "waiting", reopened: true });
  });
});
