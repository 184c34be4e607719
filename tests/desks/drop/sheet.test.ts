// The sheet reader on damaged, padded and differently saved sheets.
import fc from "fast-check";
import { expect, test } from "vitest";
import { dropDesk } from "@/lib/desks/drop";
import "@/tests/support/seed";
import { edited, policy, read, sheet, work } from "./sheets";

const RULE = "-".repeat(64);
const plain = sheet({ off: -1200, recorded: ["SLIP: BILL_JAM  Stacker cleared."], fullForm: true });
const [expected] = work([plain]);
const doubtsOf = (document) => work([document])[0].unsure.join("\n");

test("every fact has a span that holds it", () => {
  const { spans, id } = read(plain);
  const at = (field) => plain.text.slice(spans[field].start, spans[field].end);
  expect([id, at("bank"), at("team"), at("currency_counted")]).toEqual(["BK-0210-S1", "BK-0210", "AMBER", "9,388.00"]);
  expect(at("cause")).toContain("BILL_JAM");
});

test.each([
  [
    "Count-Room Policy (Default)",
    "C-5 An OFFSET slip confirms two errors that cancel.\nHandover: the new owner is whoever the slip names.\nA missing box makes the count incomplete.",
  ],
  [
    "Drop And Meter Position",
    "Variance is counted minus expected; 0.00 is a tie.\nCURRENCY is the bills in 12 boxes, held against the meters.\nFILLS and CREDITS come from slips",
  ],
  [
    "Session Position",
    "This sheet shows count session 9 as it shows any other.\nNote: nothing here says whether a stacker jammed earlier.",
  ],
  ["Bank", "A bank is a row of devices that are dropped together."],
  ["Count-Room Staff Contact", "Call Nadia Brandt if a box is missing."],
  ["Recorded This Session", "Slips and notes on jams, faults and missing boxes are listed below."],
])("explanatory text under %s changes nothing", (heading, text) => {
  const padded = edited(plain, `${heading}\n${RULE}\n`, `$&${text}\n`);
  expect(padded.text).not.toBe(plain.text);
  expect(work([padded])).toEqual([expected]);
});

test.each([
  ["an unknown section", (text) => `${text}\nAbout This Sheet\n${RULE}\nThe box from unit 4 is missing.\n`],
  ["capitals", (text) => text.toUpperCase().replace(/IMANI COLE/g, "Imani Cole")],
  ["dashes in headings", (text) => text.replaceAll("Count-Room", "Count—Room")],
  ["tabs", (text) => text.replace(/ {2,}/g, "\t")],
  ["single spaces", (text) => text.replace(/ {2,}/g, " ")],
  ["a blank line after each line", (text) => text.replaceAll("\n", "\n\n")],
  [
    "decimal commas",
    (text) => text.replace(/\d[\d,]*\.\d+/g, (n) => n.replace(/[.,]/g, (m) => (m === "." ? "," : "."))),
  ],
  ["dollar signs and brackets", (text) => text.replaceAll("-12.00", "($12.00)")],
  ["month-first dates", (text) => text.replace(/2026-03-(\d\d)/g, "03/$1/2026")],
  [
    "a ruled table",
    (text) => text.replace(/Variance\n/, `$&  ${RULE}\n`).replace(/0\.00\n\n {2}Bank/, `0.00\n${RULE}\n  Bank`),
  ],
  ["a wrapped band", (text) => text.replace("total, or 25.00", `total,\n${" ".repeat(43)}or 25.00`)],
])("a sheet with %s gives the same record", (_name, change) => {
  expect(change(plain.text)).not.toBe(plain.text);
  expect(work([{ ...plain, text: change(plain.text) }])).toEqual([expected]);
});

test("a blank figure is missing, never zero, and its column is known by its place", () => {
  const blank = edited(plain, /(VOUCHERS +)100\.00( +100\.00) +0\.00/, "$1      $2");
  expect(work([blank])[0]).toMatchObject({
    verdict: "COUNT_INCOMPLETE",
    rationale: expect.stringContaining("VOUCHERS counted"),
  });
});

test.each([
  [/9,988\.00/, "9,898.00", /Bank total, counted: the legs give 9,988.00/],
  [/-12\.00/, "-21.00", /CURRENCY: counted minus expected is -12.00/],
  [/9,388\.00/, "9,3B8.00", /"9,3B8.00" is not an amount/],
  [/ {2}FILLS.*\n/, "", /the legs give/],
  [/Count team .*\n/, "", /no "Count team"/],
  [/2026-03-11 \(/, "2026-02-30 (", /is not a date/],
  [/BILL_JAM/, "BILL_JELLY", /no known slip code/],
  [/Recorded This Session/, "Log", /no "Recorded This Session" section[^]*under the heading "Log"/],
  [/Count-Room Staff Contact[^]*/, "", /no "Count-Room Notes" section/],
  [/0\.500 pct/, "half a per cent", /Tolerance band.*cannot be read/],
  [/[^]*/, "$&\n$&", /more than one sheet/],
])("changing %s to %j is named", (from, to, message) => expect(doubtsOf(edited(plain, from, to))).toMatch(message));

test("text that is no sheet gets no verdict, and the file's name", () => {
  const stray = { name: "menu.txt", form: "text", text: "Soup of the day" };
  expect(read(stray).id).toBe("menu");
  expect(work([stray])[0]).toMatchObject({
    verdict: null,
    escalate_now: null,
    unsure: expect.arrayContaining([expect.stringContaining('"Bank"')]),
  });
});

test.each(["Nadia Brandt", "to Nadia Brandt from Imani Cole", "Nadia Brandt  Keys signed over.", "Nadia Brandt."])(
  "a handover slip %j names the owner",
  (text) => {
    expect(work([sheet({ recorded: [`SLIP: HANDOVER ${text}`] })])[0]).toMatchObject({
      owner: "Nadia Brandt",
      unsure: [],
    });
  },
);

test("a correction is read like the sheet, and a bad one names its field", () => {
  const { facts } = read(plain);
  const corrected = dropDesk.correct(facts, { currency_counted: "$9,400.00", cause: "", team: "blue" }, policy);
  expect(corrected).toMatchObject({ cause: null, team: "BLUE", legs: [{ counted: 940_000 }, ...facts.legs.slice(1)] });
  expect(dropDesk.correct(facts, {}, policy)).toEqual(facts);
  expect(() => dropDesk.correct(facts, { fills_expected: "lots" }, policy)).toThrow(/Fills, expected: "lots"/);
  expect(() => dropDesk.correct(facts, { cause: "GREMLINS" }, policy)).toThrow(/Cause recorded/);
});

test("any figures that are printed are read back", () => {
  const figure = fc.option(fc.integer({ min: -99_999_999, max: 99_999_999_9 }));
  const legs = fc.tuple(
    ...["CURRENCY", "FILLS", "CREDITS", "VOUCHERS"].map((name) =>
      fc.record({ name: fc.constant(name), counted: figure, expected: figure }),
    ),
  );
  fc.assert(
    fc.property(
      legs,
      (printed) => void expect(read(sheet({ legs: printed }))).toMatchObject({ facts: { legs: printed }, doubts: [] }),
    ),
  );
});

test("no damage to a sheet crashes the reader or gives facts that cannot be stored", () => {
  const junk = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("\n", "-----\n", "--", "9".repeat(30), ":", "SLIP: ", "\t"),
  );
  const cut = fc.tuple(fc.nat(plain.text.length), fc.nat(80), junk);
  fc.assert(
    fc.property(fc.array(cut, { maxLength: 6 }), (cuts) => {
      const text = cuts.reduce((so, [at, length, put]) => so.slice(0, at) + put + so.slice(at + length), plain.text);
      const reading = read({ ...plain, text });
      dropDesk.factsSchema.parse(reading.facts);
      dropDesk.detailSchema.parse(dropDesk.decideAll([reading], null, policy)[0].detail);
      for (const { start, end } of Object.values(reading.spans)) expect(start <= end && end <= text.length).toBe(true);
    }),
    { numRuns: 400 },
  );
});

test.each([
  " ",
  "-",
  "- ",
  "1",
  "1,",
  "(",
  "a",
  "Aa ",
  "no box ",
  "jam on 4, ",
  "x\n",
  "Nadia Brandt now has this bank ",
])("a long run of %j does not hang the reader, wherever it stands", (piece) => {
  for (const length of [1400, 60_000]) {
    const run = piece.repeat(length / piece.length);
    const text = plain.text.replace(
      /^-+$|Stacker cleared|Tolerance band +:|Gaming date +:/gm,
      (found) => `${found}${found.startsWith("-") ? "\n" : " "}${run}x`,
    );
    expect(read({ ...plain, text }).facts.bank).toBe("BK-0210");
  }
});
