// Free arms that are weaker than the rules, to show what each further step of reading buys.
import { printRecord, type Reading } from "@/lib/desks/desk";
import type { Floor } from "@/lib/desks/measures";
import type { Cause } from "./codes";
import { decideAll } from "./decide";
import { type CashFacts, differenceOf, type Told } from "./facts";
import type { CashPolicy } from "./policy";

const PHRASES: [Cause, RegExp][] = [
  ["STRAP-DENOMINATION", /mis-?(?:band|label)|banded as|wrong (?:strap|band)/i],
  ["ENTRY-TRANSPOSITION", /transpos|swapped|keyed as/i],
  ["MISSED-ENTRY", /(?:not|never) (?:been )?(?:posted|keyed)|unposted|unkeyed|on the spike/i],
  ["TIMING-DIFFERENCE", /in transit|courier|armou?red|night safe/i],
];

function assumed(facts: CashFacts, cause: Cause, line: string): Told {
  return { cause, effect: differenceOf(facts) ?? 0, carried: /courier|armou?red/i.test(line), line, by: "rules" };
}

/** The same engine decides; only what is taken from the free text differs. */
function floor(
  id: string,
  title: string,
  description: string,
  read: (facts: CashFacts) => Partial<CashFacts>,
): Floor<CashPolicy, CashFacts> {
  const reread = (reading: Reading<CashFacts>) => ({
    ...reading,
    facts: { ...reading.facts, told: [], strap_from_vault: false, unsettled: [], ...read(reading.facts) },
  });
  return {
    id,
    title,
    description,
    answer(cases, _books, policy) {
      const readings = cases.map(({ reading }) => reread(reading));
      return decideAll(readings, policy).map((outcome, index) => printRecord(readings[index]?.id ?? "", outcome));
    },
  };
}

export const FLOORS = [
  floor("columns", "Columns only", "Walks the printed rows and reads no sentence.", () => ({})),
  floor(
    "phrases",
    "Columns and phrases",
    "Also takes a stock phrase in the notes as the cause, with no check of its amount or of a denial.",
    (facts) => ({
      told: PHRASES.flatMap(([cause, phrase]) =>
        facts.typed_lines.filter((line) => phrase.test(line)).map((line) => assumed(facts, cause, line)),
      ),
      strap_from_vault: facts.typed_lines.some((line) => /from the vault/i.test(line)),
    }),
  ),
  floor(
    "divide-by-nine",
    "Divide by nine",
    "Walks the printed rows, and calls any difference that nine divides a transposition.",
    (facts) => ({
      told: (differenceOf(facts) ?? 0) % 9 === 0 ? [assumed(facts, "ENTRY-TRANSPOSITION", facts.difference_line)] : [],
    }),
  ),
];
