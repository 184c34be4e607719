// The shipped corpora: the generator repeats to the byte, and the rules reader gets their keys.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { alertsDesk } from "@/lib/desks/alerts";
import { checkKey } from "@/lib/desks/alerts/check-key";
import { generateCorpus } from "@/lib/desks/alerts/corpus";
import { readDocuments } from "@/lib/intake/documents";
import { memoryLedger } from "@/lib/intake/ledger/memory";

const policy = alertsDesk.policySchema.parse({});
const text = (corpus, name) => readFileSync(`data/alerts/corpora/${corpus}/${name}`, "utf8");
const keysOf = (corpus) =>
  text(corpus, "expected.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

async function work(corpus) {
  const inbox = `data/alerts/corpora/${corpus}/inbox`;
  const files = readdirSync(inbox).map((name) => ({ name, bytes: readFileSync(`${inbox}/${name}`) }));
  const deskRecords = new Map(
    JSON.parse(text(corpus, "desk-records.json")).map(({ id, network, issued_at, worked_at }) => [
      id,
      { network, issuedAt: Date.parse(issued_at), workedAt: Date.parse(worked_at) },
    ]),
  );
  const { documents } = await readDocuments(files, alertsDesk, { deskRecords }, policy);
  const readings = documents.map((document) => alertsDesk.read(document, { deskRecords }, policy));
  const outcomes = alertsDesk.decideAll(readings, { ledger: memoryLedger(text(corpus, "ledger.csv")), now: 0 }, policy);
  return new Map(readings.map(({ id }, place) => [id, outcomes[place]]));
}

describe("the sample corpus", () => {
  it("is what the generator writes", () => {
    const files = generateCorpus();
    for (const [name, written] of files) expect(text("sample", name), name).toBe(written);
    expect(readdirSync("data/alerts/corpora/sample/inbox")).toHaveLength(files.size - 3);
  });

  it("passes the label gate", () => {
    expect(checkKey(generateCorpus())).toEqual({ cases: 60, faults: [] });
  });

  it("has 16 clean alerts, 7 on twin rows, and 33 that pay", () => {
    const count = (test) => keysOf("sample").filter(test).length;
    expect(count(({ kind }) => kind === "clean")).toBe(16);
    expect(count(({ kind }) => kind === "twin-rows")).toBe(7);
    expect(count((key) => key.expect.refund_amount !== "0.00")).toBe(33);
  });

  it("is read to the planted fact, with a doubt only where a sentence lowers the payment", async () => {
    const records = await work("sample");
    for (const { id, facts } of keysOf("sample")) {
      const planted = Object.fromEntries(Object.entries(facts).filter(([field]) => field !== "quotes"));
      expect(records.get(id).printed.reading, id).toMatchObject(planted);
      const doubts = records.get(id).unsure.filter((text) => !text.endsWith("the disputed part of the charge."));
      expect(doubts, id).toEqual([]);
      if (facts.disputed_amount === facts.transaction_amount) expect(records.get(id).unsure, id).toEqual([]);
    }
  });
});

it.each(["sample", "independent"])("the rules get every record of the %s corpus", async (corpus) => {
  const records = await work(corpus);
  expect(records.size).toBe(keysOf(corpus).length);
  for (const key of keysOf(corpus)) expect(records.get(key.id)?.printed, key.id).toMatchObject(key.expect);
});
