import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { memoryLedger } from "@/lib/intake/ledger/memory";
import { corpusCases } from "@/lib/workflow/evals/corpora";
import { recordView } from "@/lib/workflow/records/record";
import { watchLedger } from "@/lib/workflow/report/frozen-ledger";
import { liveFigures } from "@/lib/workflow/report/live";
import { corpusNameSchema, saveReviewed } from "@/lib/workflow/report/save-corpus";
import { confirmInBulk, confirmRecord, correctRecord, flagRecord } from "@/lib/workflow/records/review";
import { workDocuments } from "@/lib/workflow/import/documents";
import { MEASURES } from "@/lib/desks/measures-registry";
import { readCorpus } from "../model/corpus";
import { freshContext } from "../support/context";
import { charge, disputeDesk, entry, LATE_CHARGE, ledgerCsv } from "../support/dispute-desk";
import { runArm } from "../support/runs";

const keysOf = (context, saved) => corpusCases(context, saved).flatMap(({ key }) => key ?? []);

async function reviewedAlerts() {
  const context = freshContext();
  const desk = disputeDesk(context);
  const cards = ["0001", "0002", "0003", "0004", "0005"];
  await desk.load(...cards.map((last4, at) => charge({ id: `TX-${at + 1}`, last4 })), LATE_CHARGE);
  await desk.work(...cards.map((last4, at) => ({ id: `PA-${at + 1}`, last4 })));
  desk.confirm("PA-1");
  correctRecord(context, "alerts", { ...desk.seen("PA-2"), changes: { disputed_amount: "50.00" } });
  desk.confirm("PA-2");
  confirmInBulk(context, "alerts", [desk.seen("PA-3")]);
  flagRecord(context, "alerts", { ...desk.seen("PA-4"), reason: "Ask the store." });
  return { context, desk };
}

it("keys what a person opened and confirmed, on the books and clock of that moment", async () => {
  const { context, desk } = await reviewedAlerts();
  desk.setClock("2026-04-01T00:00:00Z");
  await desk.load(entry("refund", "RF-1", "2026-03-13T09:00:00Z", "200.00"));
  const saved = await saveReviewed(context, "alerts", "march");
  expect(keysOf(context, saved)).toMatchObject([
    { id: "PA-1", kind: "confirmed unchanged", expect: { disposition: "REFUND_NOW", refund_amount: "200.00" } },
    { id: "PA-2", kind: "corrected", expect: { matched_txn_id: "TX-2", refund_amount: "50.00", in_time: true } },
  ]);

  await desk.load(entry("refund", "RF-0", "2026-03-10T09:00:00Z", "200.00"));
  const { summary } = await runArm(context, { desk: "alerts", arm: "rules", corpus: "march" });
  expect([summary.final.correct, summary.final.wrongWhileSure.count]).toEqual([{ count: 1, total: 2 }, 1]);
});

it("says so when the same records are saved again, under any name", async () => {
  const { context } = await reviewedAlerts();
  const first = await saveReviewed(context, "alerts", "march");
  expect([first.isNew, await saveReviewed(context, "alerts", "april")]).toEqual([true, { ...first, isNew: false }]);
});

it.each(["alerts", "cash", "drop"])("tells the %s desk's prose from its structured records", async (name) => {
  const { cases, policy } = await readCorpus(name, "sample");
  const keys = readFileSync(`data/${name}/corpora/sample/expected.jsonl`, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const groups = new Map(cases.map((subject) => [subject.reading.id, MEASURES[name].groupOf(subject, policy)]));
  const told = keys.filter(({ kind }) => /sentence/.test(kind));
  const plain = keys.filter(({ group }) => group === "structured");
  expect(new Set(told.map(({ id }) => groups.get(id)))).toEqual(new Set(["prose"]));
  // A structured case may carry a note that looks like a cause, and a reader has to understand that too.
  expect(plain.filter(({ id }) => groups.get(id) === "structured").length / plain.length).toBeGreaterThan(0.8);
});

it("counts what people did in the queue", async () => {
  const { context, desk } = await reviewedAlerts();
  desk.setClock("2026-03-13T21:40:01Z");
  desk.confirm("PA-5");
  expect(liveFigures(context, "alerts")).toMatchObject({
    records: 5,
    flagged: 1,
    confirmed: { unchanged: 2, corrected: 1, inBulk: 1 },
    deadlinesMet: { count: 3, total: 4 },
  });
});

it("gives no key to an answer that the frozen books could not give any reader", async () => {
  const context = freshContext();
  const desk = disputeDesk(context);
  await desk.load(charge(), LATE_CHARGE);
  await desk.work({ id: "PA-2" });
  desk.confirm("PA-2");
  // Issued earlier but received later, so in one batch it would be the one that pays.
  await desk.work({ id: "PA-1", issued: "2026-03-12T20:00:00Z" });
  desk.confirm("PA-1");
  await expect(saveReviewed(context, "alerts", "twins")).rejects.toThrow("No confirmed answer follows");
});

it("keeps a bank's earlier sessions as unscored history", async () => {
  const context = freshContext();
  const [{ id: first }] = readFileSync("data/drop/corpora/sample/expected.jsonl", "utf8")
    .split("\n", 1)
    .map(JSON.parse);
  const ids = [1, 2, 3, 4].map((session) => first.replace(/\d+$/, session));
  const textOf = (id) => readFileSync(`data/drop/corpora/sample/inbox/${id}.txt`, "utf8");
  await workDocuments(
    context,
    "drop",
    ids.map((id) => ({ name: `${id}.txt`, form: "text", text: textOf(id) })),
    {},
  );
  confirmRecord(context, "drop", { id: ids[3], version: recordView(context, "drop", ids[3]).version });
  const saved = await saveReviewed(context, "drop", "bank");
  expect(corpusCases(context, saved).map(({ id, key }) => [id, key !== null])).toEqual(
    ids.map((id, at) => [id, at === 3]),
  );
  const { summary } = await runArm(context, { desk: "drop", arm: "rules", corpus: saved.id });
  expect(summary.final.correct).toEqual({ count: 1, total: 1 });
});

it("freezes a processor's running total as the refunds that add up to it", () => {
  const at = (day) => Date.parse(`2026-03-${day}T00:00:00Z`);
  const entries = [
    { kind: "refund", id: "RF", postedAt: at(10), amount: 3000 },
    { kind: "refund_total", id: "T", postedAt: at(11), amount: 3000 },
    { kind: "refund_total", id: "T", postedAt: at(12), amount: 5000 },
  ];
  const watched = watchLedger({ ...memoryLedger(ledgerCsv(charge(), LATE_CHARGE)), entriesOf: () => entries });
  watched.ledger.byReference("TX-1");
  const frozen = memoryLedger(watched.csv());
  expect(frozen.entriesOf("TX-1").map(({ postedAt, amount }) => [postedAt, amount])).toEqual([
    [at(10), 3000],
    [at(12), 2000],
  ]);
  expect(frozen.byReference("TX-LATE")).toEqual([]);
});

it("refuses an empty queue, and a shipped corpus's name", async () => {
  await expect(saveReviewed(freshContext(), "cash", "mine")).rejects.toThrow("No record has been opened and confirmed");
  expect(["frozen", "12", "a b", "march-2026"].map((name) => corpusNameSchema.safeParse(name).success)).toEqual([
    false,
    false,
    false,
    true,
  ]);
});
