import { describe, expect, test } from "vitest";
import { alertsDesk } from "@/lib/desks/alerts";
import { emptyFacts } from "@/lib/desks/alerts/facts";
import { memoryLedger } from "@/lib/intake/ledger/memory";
import { charge, entry, LATE_CHARGE, ledgerCsv } from "../../../support/dispute-desk";

const at = Date.parse;
const NOW = "2026-03-13T08:00:00Z";
const FACTS = {
  ...emptyFacts("USD"),
  network: "SENTINEL",
  issued_at: at("2026-03-12T21:40:00Z"),
  card_last4: "0417",
  transaction_amount: 200_00,
  transaction_date: "2026-03-09",
};

function decideAll(alerts, rows, policy = {}) {
  const readings = alerts.map(({ id = "PA-1", ...facts }) => ({
    id,
    facts: { ...FACTS, ...facts },
    spans: {},
    doubts: [],
    warnings: [],
    passedOver: [],
  }));
  const ledger = memoryLedger(rows[0].startsWith("id,") ? rows.join("\n") : ledgerCsv(...rows));
  return alertsDesk.decideAll(readings, { ledger, now: at(NOW) }, alertsDesk.policySchema.parse(policy));
}
const decide = (facts, rows = [charge(), LATE_CHARGE], policy = {}) => decideAll([facts], rows, policy)[0];
const answer = (...given) => {
  const { disposition, matched_txn_id, refund_amount } = decide(...given).printed;
  return `${disposition} ${matched_txn_id} ${refund_amount}`;
};

describe("the clock", () => {
  test("working at the deadline is in time, and a millisecond later is not", () => {
    const deadline = at("2026-03-13T21:40:00Z");
    expect(answer({ worked_at: deadline })).toBe("REFUND_NOW TX-1 200.00");
    expect(decide({ worked_at: deadline + 1 }).printed).toMatchObject({
      disposition: "EXPIRED",
      matched_txn_id: "TX-1",
      refund_amount: "0.00",
      in_time: false,
      would_have_been: "REFUND_NOW",
    });
  });

  test("a payload's deadline replaces the policy's window, either way", () => {
    expect(decide({ deadline: at(NOW) - 1 }).code).toBe("EXPIRED");
    expect(decide({ issued_at: at("2026-03-10T00:00:00Z"), deadline: at(NOW) }).code).toBe("REFUND_NOW");
  });

  test("a network with no window never expires, and RDR never pays", () => {
    expect(decide({ network: "STRIPE", worked_at: at("2027-01-01") }).code).toBe("REFUND_NOW");
    expect(answer({ network: "RDR" })).toBe("ALREADY_REFUNDED TX-1 0.00");
  });

  test.each([{ network: null }, { network: "OTHERNET" }, { issued_at: null }])(
    "with %o the deadline is unknown and the record unsure",
    (facts) => {
      const { printed, unsure } = decide(facts);
      expect(printed.in_time).toBeNull();
      expect(unsure).toEqual([expect.stringContaining("deadline is not known")]);
    },
  );
});

describe("finding the row", () => {
  test.each([
    ["2026-03-06T23:59:59Z", "NO_MATCH"],
    ["2026-03-07T00:00:00Z", "REFUND_NOW"],
    ["2026-03-11T23:59:59Z", "REFUND_NOW"],
    ["2026-03-12T00:00:00Z", "NO_MATCH"],
  ])("a charge posted at %s, for an alert of 9 March, is %s", (posted, code) => {
    expect(decide({}, [charge({ at: posted })]).code).toBe(code);
  });

  test("posting days are counted in the policy's zone", () => {
    expect(decide({}, [charge({ at: "2026-03-12T06:59:00Z" })], { timezone: "America/Phoenix" }).code).toBe(
      "REFUND_NOW",
    );
  });

  test.each([
    [200_00, "205.00", "REFUND_NOW TX-1 200.00"],
    [200_00, "205.01", "NEEDS_REVIEW TX-1 0.00"],
    [200_00, "195.00", "REFUND_NOW TX-1 195.00"],
    [200_00, "194.99", "NEEDS_REVIEW TX-1 0.00"],
    [10_00, "11.00", "REFUND_NOW TX-1 10.00"],
    [10_00, "11.01", "NEEDS_REVIEW TX-1 0.00"],
    // 2.5 % of 100.30 is 2.5075, which must not be rounded up to 2.51.
    [100_30, "102.81", "NEEDS_REVIEW TX-1 0.00"],
  ])("an alert of %i cents against a row of %s is %s", (transaction_amount, amount, expected) => {
    expect(answer({ transaction_amount }, [charge({ amount })])).toBe(expected);
  });

  test("the first step that finds anything gives the candidates", () => {
    const rows = [
      "id,posted_at,amount,currency,card_last4,arn,auth_code,order_id,wallet_last4",
      "BY-ORDER,2026-01-01T00:00:00Z,200.00,USD,1111,,,ORD-7,",
      "BY-ARN,2026-01-01T00:00:00Z,200.00,USD,2222,24692166068100012345678,,,",
      "OLD-AUTH,2026-01-01T00:00:00Z,200.00,USD,3333,,A1B2C3,,",
      "BY-AUTH,2026-03-09T00:00:00Z,200.00,USD,4444,,A1B2C3,,",
      "BY-WALLET,2026-03-09T00:00:00Z,200.00,USD,5555,,,,0417",
    ];
    const rowFor = (facts) => decide(facts, rows).printed.matched_txn_id;
    const ids = { arn: "24692166068100012345678", auth_code: "A1B2C3" };
    expect(rowFor({ ...ids, references: ["ORD-7"] })).toBe("BY-ORDER");
    expect(rowFor({ ...ids, references: ["ORD-8"] })).toBe("BY-ARN");
    expect(rowFor({ auth_code: "A1B2C3" })).toBe("BY-AUTH");
    expect(rowFor({})).toBe("BY-WALLET");
    expect(decide({ references: ["ORD-7"] }, rows).warnings).toContainEqual(expect.stringContaining("ends in 0417"));
  });

  test("the amount alone only suggests a row, and never one with another card", () => {
    expect(answer({}, [charge({ last4: "" })])).toBe("NEEDS_REVIEW TX-1 0.00");
    expect(answer({ picked_row: { id: "TX-1", by: "person" } }, [charge({ last4: "" })])).toBe(
      "REFUND_NOW TX-1 200.00",
    );
    expect(answer({}, [charge({ last4: "1234" })])).toBe("NO_MATCH null 0.00");
  });

  const twins = [
    charge(),
    charge({ id: "TX-2", descriptor: "ALDER & FINCH #022 TEMPE AZ" }),
    charge({ id: "TX-3", amount: "9.00" }),
  ];

  test("twin rows are split by the descriptor, or go to review with no row", () => {
    expect(answer({ merchant_descriptor: "ALDER FINCH TMPE" }, twins)).toBe("REFUND_NOW TX-2 200.00");
    expect(answer({ merchant_descriptor: "ALDER FINCH" }, twins)).toBe("NEEDS_REVIEW null 0.00");
    expect(decide({ merchant_descriptor: "ALDER FINCH" }, twins).unsure).toEqual([]);
  });

  test("a model picks only among the tied rows, and a person's pick is still held to the tolerance", () => {
    expect(answer({ picked_row: { id: "TX-2", by: "model" } }, twins)).toBe("REFUND_NOW TX-2 200.00");
    expect(answer({ picked_row: { id: "TX-3", by: "model" } }, twins)).toBe("NEEDS_REVIEW null 0.00");
    expect(answer({ picked_row: { id: "TX-3", by: "person" } }, twins)).toBe("NEEDS_REVIEW TX-3 0.00");
  });

  test("another currency, or more disputed than charged, goes to review", () => {
    expect(answer({ currency: "EUR" })).toBe("NEEDS_REVIEW TX-1 0.00");
    expect(answer({ currency: "EUR" }, [charge({ currency: "EUR" })])).toBe("NEEDS_REVIEW TX-1 0.00");
    expect(answer({ currency: "EUR" }, [charge({ currency: "EUR" })], { settlement_currencies: ["USD", "EUR"] })).toBe(
      "REFUND_NOW TX-1 200.00",
    );
    expect(answer({ disputed_amount: 200_01 })).toBe("NEEDS_REVIEW TX-1 0.00");
  });

  test("a warning that names only the charge takes its amount from the row", () => {
    const facts = { ...emptyFacts("USD"), network: "STRIPE", whole_charge: true, references: ["TX-1"] };
    expect(answer(facts)).toBe("REFUND_NOW TX-1 200.00");
    expect(decide(facts).unsure).toEqual([]);
  });

  test.each([{ transaction_amount: null }, { transaction_date: null }])(
    "with %o there is no decision, and no default",
    (facts) => {
      const { printed, unsure } = decide(facts);
      expect([printed.disposition, printed.refund_amount, unsure.length]).toEqual([null, null, 1]);
    },
  );
});

describe("what stands on the row", () => {
  const withEntries = (...entries) => answer({}, [charge(), ...entries]);
  const JUST_AFTER = "2026-03-13T08:00:01Z";

  test("coverage counts up to the moment of working, also after the alert was issued", () => {
    expect(withEntries(entry("refund", "R1", NOW, "199.99"))).toBe("PARTIAL_REFUND TX-1 0.01");
    expect(
      withEntries(entry("refund", "R1", "2026-03-10T00:00:00Z", "150.00"), entry("refund", "R2", NOW, "50.00")),
    ).toBe("ALREADY_REFUNDED TX-1 0.00");
    expect(withEntries(entry("refund", "R1", JUST_AFTER, "200.00"))).toBe("REFUND_NOW TX-1 200.00");
    expect(decide({}, [charge(), entry("refund", "R1", JUST_AFTER, "200.00")]).warnings).toEqual([
      expect.stringContaining("Do not send it again"),
    ]);
  });

  test("a refund in another currency goes to review", () => {
    expect(withEntries(`refund,R1,${NOW},180.00,EUR,,,,TX-1`)).toBe("NEEDS_REVIEW TX-1 0.00");
  });

  test("a partial dispute is covered by a refund of that part", () => {
    expect(answer({ disputed_amount: 40_00 }, [charge(), entry("refund", "R1", NOW, "40.00")])).toBe(
      "ALREADY_REFUNDED TX-1 0.00",
    );
  });

  test("an earlier alert outranks a chargeback, and a chargeback a refund", () => {
    const [refund, chargeback] = [entry("refund", "R1", NOW, "200.00"), entry("chargeback", "C1", NOW, "200.00")];
    expect(withEntries(refund, chargeback, entry("alert", "AE-1", NOW))).toBe("DUPLICATE_ALERT TX-1 0.00");
    expect(withEntries(refund, chargeback)).toBe("ALREADY_CHARGED_BACK TX-1 0.00");
    expect(withEntries(entry("alert", "AE-1", JUST_AFTER), entry("chargeback", "C1", JUST_AFTER, "200.00"))).toBe(
      "REFUND_NOW TX-1 200.00",
    );
  });

  test("an alert is no duplicate of the ledger's own row for it", () => {
    expect(withEntries(entry("alert", "PA-1", NOW))).toBe("REFUND_NOW TX-1 200.00");
  });

  test("in one batch the alert issued first pays, unless it has expired", () => {
    const codes = (firstIssued) =>
      decideAll([{ id: "PA-2" }, { id: "PA-9", issued_at: at(firstIssued) }], [charge()]).map(({ code }) => code);
    expect(codes("2026-03-12T10:00:00Z")).toEqual(["DUPLICATE_ALERT", "REFUND_NOW"]);
    expect(codes("2026-03-11T10:00:00Z")).toEqual(["REFUND_NOW", "EXPIRED"]);
  });

  test("a paying record is warned when the ledger ends before the alert was issued", () => {
    expect(decide({}, [charge()]).warnings).toEqual([expect.stringContaining("The ledger ends before")]);
    expect(decide({}).warnings).toEqual([]);
  });

  test("another surname asks for a check and changes nothing else", () => {
    expect(decide({ cardholder_name: "N OKAFOR" }).printed).toMatchObject({ verify: true, refund_amount: "200.00" });
  });

  test("the trace lists the rules tried, down to the one that fired", () => {
    const { trace } = decide({}, [charge(), entry("refund", "R1", NOW, "200.00")]);
    expect(trace.filter(({ state }) => state === "fired").map(({ rule }) => rule)).toEqual([
      "Last four",
      "ALREADY_REFUNDED",
    ]);
    expect(trace.at(-2).rule).toBe("ALREADY_CHARGED_BACK");
  });

  test("a step that lacks only the charge date says so", () => {
    const { trace } = decide({ transaction_date: null }, [charge()]);
    const notes = Object.fromEntries(trace.map(({ rule, note }) => [rule, note]));
    expect(notes).toMatchObject({ ARN: "Not stated.", "Last four": "Needs the charge date." });
  });
});

describe("a correction", () => {
  const correct = (changes, facts = FACTS) => alertsDesk.correct(facts, changes, alertsDesk.policySchema.parse({}));

  test("of the charge's amount carries a whole dispute along, and leaves a partial one", () => {
    expect(correct({ transaction_amount: "20.00" }, { ...FACTS, disputed_amount: 200_00 }).disputed_amount).toBe(20_00);
    expect(correct({ transaction_amount: "20.00" }, { ...FACTS, disputed_amount: 5_00 }).disputed_amount).toBe(5_00);
  });

  test.each([
    [{ card_last4: "417" }, /Last four: "417"/],
    [{ transaction_amount: "-5" }, /Charged: "-5"/],
    [{ transaction_date: "03/04/2026" }, /Charge date/],
    [{ issued_at: "2026-03-12 10:00" }, /Issued/],
    [{ currency: "DOLLAR" }, /Currency/],
    [{ worked_at: "2026-03-12T10:00:00Z" }, /no field "worked_at"/],
  ])("of %o is refused by name", (changes, message) => {
    expect(() => correct(changes)).toThrow(message);
  });
});

test("an order number finds the order that the shop writes with a #", () => {
  const rows = ["id,posted_at,amount,currency", "#1021,2026-03-09T10:00:00Z,200.00,USD"];
  expect(decide({ references: ["1021"] }, rows).printed).toMatchObject({
    matched_txn_id: "#1021",
    disposition: "REFUND_NOW",
  });
});
