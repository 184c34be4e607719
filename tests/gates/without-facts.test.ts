// What a gate can still check in a corpus that has no facts.
import { describe, expect, test } from "vitest";
import { desks, gates, keysOf, load, withAnswer, withKeys } from "./corpora";

describe.each(desks)("the %s gate", (desk) => {
  const files = load(desk, "independent");
  const [first] = keysOf(files);
  const faultsWithLine = (line) =>
    gates[desk](new Map(files).set("expected.jsonl", `${JSON.stringify(first)}\r\n\r\n${line}\r\n`)).faults;

  test("names a line that is not JSON or not a key", () => {
    expect(faultsWithLine("{oops")).toEqual(["expected.jsonl line 3: not JSON"]);
    expect(faultsWithLine('{"id":"A"}')).toEqual([expect.stringMatching(/^expected.jsonl line 3: group /)]);
  });

  test("names an id that is used twice, or has no document", () => {
    expect(faultsWithLine(JSON.stringify(first))).toEqual([`${first.id}: has more than one key`]);
    expect(faultsWithLine(JSON.stringify({ ...first, id: "ZZ-1" }))).toEqual(["ZZ-1: has no document"]);
  });

  test("fails a corpus with no keys", () => {
    expect(gates[desk](withKeys(files, [])).faults).toEqual(["expected.jsonl is missing or empty"]);
  });

  test("accepts a byte-order mark", () => {
    const marked = new Map([...files].map(([path, text]) => [path, `\uFEFF${text}`]));
    expect(gates[desk](marked).faults).toEqual([]);
  });
});

test.each([
  ["alerts", "PA-3104", { disposition: "REFUND" }, "disposition: Invalid option"],
  ["alerts", "PA-3104", { matched_txn_id: "TX-4131" }, "matched_txn_id TX-4131 is not in ledger.csv"],
  ["alerts", "PA-3104", { matched_txn_id: null }, "REFUND_NOW needs a matched_txn_id"],
  ["alerts", "PA-3104", { refund_amount: "0.00" }, "REFUND_NOW cannot pay 0.00"],
  ["alerts", "PA-3104", { refund_amount: 58.37 }, "refund_amount: Invalid input"],
  ["alerts", "PA-3113", { in_time: true }, "EXPIRED cannot have in_time true"],
  ["alerts", "PA-3136", { matched_txn_id: "TX-41314" }, "NO_MATCH cannot have a matched_txn_id"],
  ["alerts", "PA-3136", { verify: true }, "verify needs a matched_txn_id"],
  ["cash", "CD-2310", { code: "SHORT" }, "code: Invalid option"],
  ["cash", "CD-2310", { line: "An invented line" }, "line is not in the document"],
  ["cash", "CD-2310", { line: "" }, "line does not suit the code"],
  ["cash", "CD-2310", { escalate: false }, "escalate must be true for TRUE-DIFFERENCE"],
  ["drop", "BK-1117-S1", { verdict: "FINE" }, "verdict: Invalid option"],
  ["drop", "BK-1117-S1", { cause: "DEVICE_FAULT" }, "RECONCILED cannot have the cause DEVICE_FAULT"],
  ["drop", "BK-1117-S1", { escalate_now: true }, "RECONCILED cannot have escalate_now true"],
  ["drop", "BK-1117-S4", { sessions_flagged: 0 }, "OUT_OF_TOLERANCE cannot have sessions_flagged 0"],
])("the %s gate refuses %s with %j", (desk, id, fields, fault) => {
  const files = load(desk, "independent");
  const key = keysOf(files).find((each) => each.id === id);
  expect(gates[desk](withAnswer(files, key, fields)).faults).toEqual([expect.stringContaining(`${id}: ${fault}`)]);
});

test.each(["cash", "drop"])("the %s gate does not look for ids in a table", (desk) => {
  const files = load(desk, "independent");
  const tabled = withKeys(new Map([["inbox/april.csv", "a,b\n1,2\n"]]), keysOf(files));
  expect(gates[desk](tabled)).toEqual({ cases: 0, faults: [] });
});
