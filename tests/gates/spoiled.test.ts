// A gate fails, naming the case, when a corpus with facts is spoiled.
import { describe, expect, test } from "vitest";
import { blames, desks, gates, keysOf, load, withAnswer, withKey, withKeys } from "./corpora";

const flip = (value) => !value;
const either = (one, other) => (value) => (value === one ? other : one);

// Each wrong value is well formed, so only deriving the key again can expose it.
const SPOILERS = {
  alerts: {
    matched_txn_id: (row) => (row === null ? "TX-1" : null),
    disposition: either("REFUND_NOW", "PARTIAL_REFUND"),
    refund_amount: (amount) => (Number(amount) + 0.01).toFixed(2),
    in_time: flip,
    verify: flip,
  },
  cash: {
    code: either("MISSED-ENTRY", "ENTRY-TRANSPOSITION"),
    line: () => "PANEL 1 — BALANCING HEADER",
    owner: either("TELLER", "VAULT"),
    escalate: flip,
  },
  drop: {
    verdict: either("STRUCTURED_BIAS", "TEAM_LINKED"),
    cause: either("DEVICE_FAULT", "TEAM_PROCEDURE"),
    sessions_flagged: (count) => count + 1,
    owner: () => "Nobody Here",
    escalate_now: flip,
  },
};
const KINDS = { alerts: ["twin-rows", "not-ours"], cash: ["decoy", "recurring"], drop: ["decoy", "team-linked"] };

describe.each(desks)("the %s gate", (desk) => {
  const files = load(desk, "frozen");
  const keys = keysOf(files);

  test.each(Object.keys(SPOILERS[desk]))("names every case whose %s is wrong", (field) => {
    const spoil = (key) => ({ ...key, expect: { ...key.expect, [field]: SPOILERS[desk][field](key.expect[field]) } });
    const result = gates[desk](withKeys(files, keys.map(spoil)));
    expect(keys.filter(({ id }) => !blames(result, id, `${field} is `)).length).toBe(0);
  });

  test.each(Object.keys(SPOILERS[desk]))("names only the case whose %s has one wrong choice, or none", (field) => {
    const key = keys.find(({ expect }) => typeof expect[field] !== "object" && field in expect);
    const right = key.expect[field];
    for (const value of [{ anyOf: [right, SPOILERS[desk][field](right)] }, undefined]) {
      const { faults } = gates[desk](withAnswer(files, key, { [field]: value }));
      expect([...new Set(faults.map((fault) => fault.split(":")[0]))]).toEqual([key.id]);
    }
  });

  test.each(KINDS[desk])("names the kind %s when no case has it", (kind) => {
    const renamed = keys.map((key) => (key.kind === kind ? { ...key, kind: "other" } : key));
    expect(gates[desk](withKeys(files, renamed)).faults).toEqual([`no case is of the kind ${kind}`]);
  });

  test("names a case that claims a kind with another code", () => {
    const key = keys.find(({ kind }) => ["clean", "missed-column", "noise"].includes(kind));
    const result = gates[desk](withKey(files, { ...key, kind: KINDS[desk][1] }));
    expect(blames(result, key.id, "must be")).toBe(true);
  });

  test("names a case that has lost its facts, and does not count it", () => {
    const key = keys.at(-1);
    const result = gates[desk](withKey(files, { ...key, facts: undefined }));
    expect(blames(result, key.id, "facts")).toBe(true);
    expect(result.cases).toBe(keys.length - 1);
  });
});

describe.each(["cash", "drop"])("the %s gate", (desk) => {
  test("names every case whose quotation is not in its document", () => {
    const files = load(desk, "frozen");
    const prose = keysOf(files).filter(({ facts }) => facts.statements.length > 0);
    const unnamed = prose.filter((key) => {
      const statements = key.facts.statements.map((each) => ({ ...each, quote: `${each.quote} Or so.` }));
      return !blames(gates[desk](withKey(files, { ...key, facts: { statements } })), key.id, "not in the document");
    });
    expect([prose.length, unnamed.length]).toEqual([20, 0]);
  });
});

describe("the alerts gate", () => {
  const files = load("alerts", "frozen");
  const keys = keysOf(files);

  test.each([
    ["card_last4", "9999"],
    ["transaction_amount", "7777.77"],
    ["disputed_amount", "7.77"],
    ["currency", "NOK"],
    ["transaction_date", "2026-01-31"],
    ["merchant_descriptor", "ANOTHER SHOP"],
    ["cardholder_name", "Nobody Here"],
    ["arn", "74000000000000000000001"],
    ["quotes", { transaction_date: "the thirty-first of January" }],
  ])("names every case whose %s is not in its document", (field, value) => {
    const spoil = ({ facts: { quotes = {}, ...facts }, ...key }) => {
      const { [field]: _dropped, ...otherQuotes } = quotes;
      return { ...key, facts: { ...facts, quotes: otherQuotes, [field]: value } };
    };
    const result = gates.alerts(withKeys(files, keys.map(spoil)));
    expect(keys.filter(({ id }) => !blames(result, id, "not in the document")).length).toBe(0);
  });

  test("reads the refunds from the ledger, and the moments from the desk records", () => {
    const { id } = keys.find(({ kind }) => kind === "fully-refunded");
    const unrefunded = new Map(files).set("ledger.csv", files.get("ledger.csv").replace(/^refund,.*\n/gm, ""));
    expect(blames(gates.alerts(unrefunded), id, 'give "REFUND_NOW"')).toBe(true);

    const late = JSON.parse(files.get("desk-records.json")).map((each) => ({
      ...each,
      worked_at: "2030-01-01T00:00:00Z",
    }));
    expect(blames(gates.alerts(new Map(files).set("desk-records.json", JSON.stringify(late))), id, "EXPIRED")).toBe(
      true,
    );
    expect(blames(gates.alerts(new Map(files).set("desk-records.json", "[]")), id, "no desk record")).toBe(true);
  });
});

test.each([
  ["cash", /(minus system\) +USD [+-])/, "the printed difference"],
  ["drop", /(Bank total variance +-?)(?=\d)/, "the printed total variance"],
])("the %s gate names a case whose printed total does not add up", (desk, total, words) => {
  const files = load(desk, "frozen");
  const misprinted = new Map(
    [...files].map(([path, text]) => [path, path.startsWith("inbox/") ? text.replace(total, "$17") : text]),
  );
  const { id } = keysOf(files).find(({ kind }) => ["missed-column", "noise"].includes(kind));
  expect(blames(gates[desk](misprinted), id, words)).toBe(true);
});
