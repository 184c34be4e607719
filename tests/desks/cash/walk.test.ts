import { describe, expect, it } from "vitest";
import { cashDesk } from "@/lib/desks/cash";
import { caseText, policy, work, workAll } from "./support";

const DUE = "sealed, verifies next business day";
const codeOf = (planted, settings) => work(planted, settings).code;

describe("each test of the walk", () => {
  it.each([
    [
      "STRAP-DENOMINATION",
      -1000,
      [
        ["strap", "USD 20", 2000, 4000],
        ["strap", "USD 10", 2000, 1000],
      ],
    ],
    [
      "TRUE-DIFFERENCE",
      -2000,
      [
        ["strap", "USD 20", 2000, 4000],
        ["strap", "USD 10", 2000, 1000],
      ],
    ],
    ["ENTRY-TRANSPOSITION", -90, [["entry", "DEPOSIT", 540, 450]]],
    ["ENTRY-TRANSPOSITION", 90, [["entry", "CHEQUE CASHED", 540, 450]]],
    ["TRUE-DIFFERENCE", 90, [["entry", "DEPOSIT", 540, 450]]],
    ["TRUE-DIFFERENCE", -90, [["entry", "DEPOSIT", 500, 410]]],
    ["MISSED-ENTRY", -300, [["vault", "SELL TO VAULT", 300, "on the spike"]]],
    ["MISSED-ENTRY", 300, [["vault", "BUY FROM VAULT", 300, "unkeyed"]]],
    ["TRUE-DIFFERENCE", 300, [["vault", "SELL TO VAULT", 300, "written, not posted"]]],
    ["TRUE-DIFFERENCE", -300, [["vault", "SELL TO VAULT", 300, "posted"]]],
    ["TRUE-DIFFERENCE", -300.01, [["vault", "SELL TO VAULT", 300, "unkeyed"]]],
    ["MISSED-ENTRY", 75, [["entry", "DEPOSIT", 75, "written, not posted"]]],
    ["MISSED-ENTRY", -45, [["adjustment", "", -45, "written, not posted"]]],
    ["TRUE-DIFFERENCE", 45, [["adjustment", "", -45, "written, not posted"]]],
    ["TIMING-DIFFERENCE", -650, [["transit", "Bag", 650, DUE]]],
    ["TIMING-DIFFERENCE", 650, [["transit", "Bag", 650, "verifies 2026-03-11"]]],
    ["TRUE-DIFFERENCE", -650, [["transit", "Bag", 650, "verifies in 3 business days"]]],
  ])("gives %s for %d with %j", (code, difference, items) => {
    expect(work({ difference, items })).toMatchObject({ code, unsure: [] });
  });

  it.each([
    ["USD -20.00 on 3 of the last 20 business days", "RECURRING-PATTERN"],
    ["USD 20.00 short three times in the last twenty business days", "RECURRING-PATTERN"],
    ["USD -20.00 on 2 of the last 20 business days", "TRUE-DIFFERENCE"],
    ["USD +20.00 on 3 of the last 20 business days", "TRUE-DIFFERENCE"],
    ["USD -20.00 on 3 of the last 21 business days", "TRUE-DIFFERENCE"],
  ])("reads the summary %s as %s", (summary, code) => {
    expect(work({ difference: -20, summary })).toMatchObject({ code, unsure: [] });
  });

  it("takes the first that fits, in the policy's order", () => {
    const planted = {
      difference: -90,
      items: [
        ["transit", "Bag", 90, DUE],
        ["entry", "DEPOSIT", 540, 450],
      ],
    };
    expect(codeOf(planted)).toBe("ENTRY-TRANSPOSITION");
    expect(codeOf(planted, { walk: ["TIMING-DIFFERENCE", "ENTRY-TRANSPOSITION"] })).toBe("TIMING-DIFFERENCE");
  });

  it("sees an unposted correction on the prior day's line", () => {
    const adjustments = ["Prior business day difference   USD -45.00, correction written, not posted"];
    expect(codeOf({ difference: -45, add: { adjustments } })).toBe("MISSED-ENTRY");
  });

  it("doubts a row of the right size whose status it does not know", () => {
    const { code, unsure } = work({ difference: -300, items: [["vault", "SELL TO VAULT", 300, "see Jo"]] });
    expect([code, unsure]).toEqual(["TRUE-DIFFERENCE", [expect.stringContaining("whether it is posted")]]);
  });
});

describe("an absent panel", () => {
  it("sends the case to review with no line, and is named", () => {
    expect(work({ omit: ["transit"] })).toMatchObject({
      code: "UNCLEAR-NEEDS-REVIEW",
      line: "",
      why: expect.stringContaining("panel 5"),
    });
  });

  it("may be excused, and the record then names the test that did not run", () => {
    const excused = work({ omit: ["transit"] }, { required_panels: ["header", "count"] });
    expect(excused).toMatchObject({ code: "TRUE-DIFFERENCE", warnings: [expect.stringContaining("CDC-4")] });
  });
});

it.each([
  [499.99, "Bag, in branch", "NONE-CLEARS-ITSELF", false],
  [500, "Bag, armoured run", "COURIER-OR-ARMOURED", true],
  [-500, "Bag, not on the courier run", "NONE-CLEARS-ITSELF", true],
])("routes %d in transit (%s) to %s, review %s", (difference, where, owner, escalate) => {
  expect(work({ difference, items: [["transit", where, Math.abs(difference), DUE]] })).toMatchObject({
    owner,
    escalate,
  });
});

describe("recurrence from other cases", () => {
  const last = (...earlier) =>
    workAll(
      [...earlier, { date: "2026-03-27" }].map((one, index) =>
        caseText({ id: `CD-${index}`, difference: -20, ...one }),
      ),
    ).at(-1).code;

  it("counts the twentieth business day back and not the twenty-first", () => {
    expect(last({ date: "2026-03-02" }, { date: "2026-03-10" })).toBe("RECURRING-PATTERN");
    expect(last({ date: "2026-02-27" }, { date: "2026-03-10" })).toBe("TRUE-DIFFERENCE");
  });

  it.each([
    { difference: 20 },
    { station: "TELLER DRAWER 03" },
    { branch: "Mill Bridge" },
    { date: "2026-03-30" },
    { date: "2026-03-10" },
  ])("does not count a case with %j", (other) =>
    expect(last({ date: "2026-03-05", ...other }, { date: "2026-03-10" })).toBe("TRUE-DIFFERENCE"),
  );

  it("warns of one difference under two case numbers", () => {
    expect(workAll([caseText(), caseText({ id: "CD-2" })])[0].warnings).toEqual([expect.stringContaining("CD-2")]);
  });
});

it.each([
  ["wrong-side", [{ difference: -170, items: [["entry", "DEPOSIT", 85, 85]] }]],
  ["mis-keyed", [{ difference: -90, items: [["entry", "DEPOSIT", 500, 410]] }]],
  ["decimal-slide", [{ difference: -405, items: [["entry", "DEPOSIT", 450, 45]] }]],
  [
    "two-causes",
    [
      {
        difference: -390,
        items: [
          ["entry", "DEPOSIT", 540, 450],
          ["vault", "SELL TO VAULT", 300, "unkeyed"],
        ],
      },
    ],
  ],
  ["other-station", [{}, { id: "CD-2", difference: 100, station: "TELLER DRAWER 03" }]],
  ["day-before", [{}, { id: "CD-2", difference: 100, date: "2026-03-09" }]],
  ["opening", [{ opening: 1 }, { id: "CD-2", difference: 7, date: "2026-03-09" }]],
])("lists the lead %s, and leaves the code alone", (kind, cases) => {
  expect(workAll(cases.map(caseText))[0]).toMatchObject({ code: "TRUE-DIFFERENCE", leads: [{ kind }] });
});

describe("a correction", () => {
  function corrected(planted, changes) {
    const { reading } = work(planted);
    return cashDesk.decideAll(
      [{ ...reading, facts: cashDesk.correct(reading.facts, changes, policy) }],
      null,
      policy,
    )[0];
  }
  const guess = { notes: "Maybe the 100.00 on the van." };

  it("settles a note either way", () => {
    expect(work(guess).unsure).toHaveLength(1);
    expect(corrected(guess, { told_cause: "none" })).toMatchObject({ code: "TRUE-DIFFERENCE", unsure: [] });
    expect(corrected(guess, { carried: "yes", told_cause: "TIMING-DIFFERENCE" })).toMatchObject({
      unsure: [],
      printed: { code: "TIMING-DIFFERENCE", owner: "COURIER-OR-ARMOURED", line: `  ${guess.notes}` },
    });
  });

  it("can strike out the row that decided the case", () => {
    const planted = { items: [["vault", "SELL TO VAULT", 100, "unkeyed"]] };
    expect(corrected(planted, { struck_line: work(planted).line }).code).toBe("TRUE-DIFFERENCE");
  });

  it.each([
    [{ counted_balance: "lots" }, /Counted balance/],
    [{ business_date: "03/04/2026" }, /Business date/],
    [{ struck_line: "invented" }, /own lines/],
    [{ colour: "red" }, /no such field/],
  ])("refuses %j", (changes, message) => expect(() => corrected({}, changes)).toThrow(message));
});
