// Small corpora cut from the count room's sample, and a mock model that reads its notes.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { onTestFinished } from "vitest";
import { scratchFolder } from "../support/context";
import { startMockProvider } from "../support/mock-provider";

const SAMPLE = "data/drop/corpora/sample";
const SAMPLE_KEYS = readFileSync(`${SAMPLE}/expected.jsonl`, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** The first banks, four sessions each. `rekey` may change the key, or give null for none. */
export function smallCorpus(banks = 3, rekey = (keys) => keys) {
  const folder = path.join(scratchFolder(), "mine");
  const keys = structuredClone(SAMPLE_KEYS.slice(0, 4 * banks)).map(({ id, group, kind, expect }) => ({
    id,
    group,
    kind,
    expect,
  }));
  mkdirSync(path.join(folder, "inbox"), { recursive: true });
  for (const { id } of keys) cpSync(`${SAMPLE}/inbox/${id}.txt`, path.join(folder, "inbox", `${id}.txt`));
  const written = rekey(keys);
  if (written) writeFileSync(path.join(folder, "expected.jsonl"), written.map((key) => JSON.stringify(key)).join("\n"));
  return { folder };
}

/** A valid reply that finds no fact, and for the whole job calls every session reconciled. */
export function blandReply({ schema }, changes = {}) {
  const record = { verdict: "RECONCILED", cause: "NONE", sessions_flagged: 0, owner: "Nobody", escalate_now: false };
  const replies = {
    verdict: { facts: [], ...record },
    topic: { topic: "nothing", status: "none" },
    answer: { answer: "no" },
  };
  const [, reply] = Object.entries(replies).find(([field]) => field in schema.properties);
  return { text: JSON.stringify({ ...reply, ...changes }) };
}

export async function mockModel(respond = (request, _index) => blandReply(request)) {
  const mock = await startMockProvider(respond);
  onTestFinished(mock.close);
  return mock;
}

export const PATIENCE = { timeout: 40_000 };
