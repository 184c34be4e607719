import "../../support/seed";
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cashDesk } from "@/lib/desks/cash";
import { caseText, documentOf, policy, work, workAll } from "./support";

const folder = "data/cash/corpora/independent";
const texts = readdirSync(`${folder}/inbox`).map((name) => readFileSync(`${folder}/inbox/${name}`, "utf8"));
const squeezed = (text) => text.trim().replace(/\s+/g, " ").toLowerCase();
const answers = (all) =>
  workAll(all).map(({ reading, code, owner, escalate, unsure }) => [
    reading.id.toUpperCase(),
    code,
    owner,
    escalate,
    unsure.length,
  ]);
const clean = answers(texts);

it("codes every independently worded case as its key says", () => {
  const records = new Map(workAll(texts).map(({ reading, printed }) => [reading.id, printed]));
  for (const line of readFileSync(`${folder}/expected.jsonl`, "utf8").trim().split("\n")) {
    const { id, expect: key } = JSON.parse(line);
    for (const [field, value] of Object.entries(key))
      expect(value?.anyOf ?? [value], id).toContain(records.get(id)[field]);
  }
});

describe("a form's own wording changes nothing", () => {
  const underEach = (line) => (text) => text.replace(/^PANEL.*$/gm, `$&\n  ${line}`);
  const belowEach = (line) => (text) => `${text.replaceAll("\n\nPANEL", `\n  ${line}\n\nPANEL`)}  ${line}\n`;
  it.each([
    "Banding standard: a strap is 100 notes; a bundle is 10 straps.",
    "Banding standard: 100 notes a strap, so USD 20 = 2,000.00 and USD 10 = 1,000.00.",
    "Every strapped row agrees with the vault strap log.",
    "Each entry above agrees with its source document.",
    "This panel lists tickets that are written, not posted, and items in transit by courier.",
    "Panel 5 shows sealed items that verify next business day at another branch.",
    "Notes are typed by the custodian and may be wrong, or about another station.",
    "*** SYNTHETIC RECORD - no real branch, person or case ***",
    "(free text, not checked by the system)",
  ])("in any panel: %s", (line) => {
    expect(answers(texts.map(underEach(line)))).toEqual(clean);
    expect(answers(texts.map(belowEach(line)))).toEqual(clean);
  });

  it.each([
    "Straps are issued from the vault and logged there.",
    "Difference is counted minus system; a negative figure is short.",
    "Differences of 500.00 or more go to the monthly review.",
    "A ticket that is written, not posted has moved cash but not the system balance.",
    "Station and custodian are as recorded at sign-on.",
    "The register was not attached; 3 of the last 20 business days make a pattern.",
    "All amounts in USD. Totals were checked by the system.",
  ])("outside the notes: %s", (line) => {
    expect(answers(texts.map((text) => text.replace(/^PANEL [^7].*$/gm, `$&\n  ${line}`)))).toEqual(clean);
  });

  it("in a banner above the title", () => {
    expect(answers(texts.map((text) => `SYNTHETIC: test case 12 of 60\n${text}`))).toEqual(clean);
  });
});

it.each([
  ["hyphens in headings", (text) => text.replaceAll("—", "-")],
  ["capitals", (text) => text.toUpperCase()],
  ["tabs between columns", (text) => text.replace(/(?<=\S) {2,}/g, "\t")],
  ["single spaces", (text) => text.replace(/(?<=\S) {2,}/g, " ")],
  ["no indent", (text) => text.replace(/^ {2}/gm, "")],
  ["a margin and trailing spaces", (text) => text.replace(/^.*$/gm, "    $&  ")],
  ["dollar signs", (text) => text.replace(/USD ([-+]?)/g, "$1$$")],
  [
    "decimal commas",
    (text) =>
      text.replace(/\d[\d,]*\.\d\d\b/g, (amount) => amount.replaceAll(",", "_").replace(".", ",").replaceAll("_", ".")),
  ],
])("reads the same with %s", (_, resave) => {
  const codes = (all) => all.map((answer) => answer.slice(0, 4));
  expect(codes(answers(texts.map(resave)))).toEqual(codes(clean));
});

describe("a case that cannot be trusted says why", () => {
  const whole = texts[0];
  it.each([
    ["printed difference", whole.replace("USD +1,500.00  OVER", "USD +1,050.00  OVER")],
    ["word beside it", whole.replace("OVER", "SHORT")],
    ["no system balance", whole.replace("USD 8,265.71", "")],
    ["no counted balance", whole.replace("USD 9,765.71", "USD 9,76S.71")],
    ["subtotal", whole.replace("5,700.00", "5,800.00")],
    ["count less the log", whole.replace("+2,000.00", "+2,100.00")],
    ["--date-order", whole.replace("2026-04-07", "04/07/2026")],
    ["several cases", whole + texts[1]],
    ["cut short", whole.slice(0, whole.indexOf("  Prior business"))],
    ["no amount", caseText({ add: { vault: ["V-1   10:00   SELL TO VAULT        unkeyed"] } })],
    ["how many days", caseText({ summary: "USD -100.00, often" })],
    ["too long", caseText({ notes: "word ".repeat(1000) })],
  ])("%s", (cause, text) => expect(work(text).unsure.join(" ")).toContain(cause));

  it("gives no code to a file of another kind", () => {
    expect(work("Dear team, lunch is at noon.")).toMatchObject({
      code: null,
      unsure: [expect.stringContaining("not a cash")],
    });
  });
});

it("does not let a note supply a panel that is absent", () => {
  expect(work({ omit: ["transit"], notes: "PANEL 5 — IN TRANSIT AT CLOSE" }).code).toBe("UNCLEAR-NEEDS-REVIEW");
});

it("gives a drawer that balances no record", () => {
  expect(cashDesk.needsRecord(work({ difference: 0 }).reading)).toEqual({ skipped: "The drawer balances." });
  expect(cashDesk.needsRecord(work({ difference: 0.01 }).reading)).toBeNull();
});

it("reads any damaged case into valid facts, and quotes only a line that it holds", () => {
  const debris = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom(
      "\n",
      "  ",
      "9".repeat(30),
      " 9,007,199,254,740.99 ",
      "PANEL 3\n",
      " strap of twenties tens ",
      " half a one cent ",
      "0000-01-01",
      "9999-12-31",
    ),
    fc
      .tuple(
        fc.constantFrom(" ", "1", "1,", "1 ", "not ", "a", "(", "\n", "one ", "x. "),
        fc.integer({ min: 100, max: 3000 }),
      )
      .map(([piece, times]) => piece.repeat(times)),
  );
  const edits = fc.array(fc.tuple(fc.nat(2600), fc.nat(12), debris), { maxLength: 5 });
  fc.assert(
    fc.property(fc.constantFrom(...texts), edits, (original, changes) => {
      const text = changes.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), original);
      const reading = cashDesk.read(documentOf(text), {}, policy);
      cashDesk.factsSchema.parse(reading.facts);
      const { line } = cashDesk.decideAll([reading], null, policy)[0].detail;
      expect(["", ...text.split("\n").map(squeezed)]).toContain(squeezed(line));
      for (const { start, end } of Object.values(reading.spans)) expect(start <= end && end <= text.length).toBe(true);
    }),
    { numRuns: Number(process.env.PROPERTY_RUNS ?? 200) },
  );
});
