// The sixty cases of the sample corpus, by kind.
import type { Random } from "@/lib/core/random";
import {
  adjustmentColumn,
  alsoFitting,
  entry,
  recurring,
  strapColumn,
  ticket,
  ticketColumn,
  timingColumn,
  transpositionColumn,
  unexplained,
} from "./columns";
import { DOLLAR, type Plant } from "./plant";
import { decoys, missedSentences, strapSentences, timingSentences, transpositionSentences } from "./sentences";

export function planCases(random: Random): (Plant & { kind: string })[] {
  const several = (count: number, make: (random: Random) => Plant) => Array.from({ length: count }, () => make(random));
  const first = (plants: Plant[], later: "bag" | "register") =>
    plants.map((plant, index) => (index === 0 ? alsoFitting(random, plant, later) : plant));
  const sameAgain = (day: number) => ({ difference: -20 * DOLLAR, place: { station: 1, day } });
  const kinds: Record<string, Plant[]> = {
    "strap-column": several(5, strapColumn),
    "transposition-column": several(5, transpositionColumn),
    "missed-column": [...several(4, ticketColumn), ...several(2, adjustmentColumn)],
    "timing-column": [true, true, true, false, false].map((carried) => timingColumn(random, carried)),
    recurring: [...several(3, recurring), { code: "RECURRING-PATTERN", ...sameAgain(17) }],
    "true-difference": [
      ...[3, 10].map((day): Plant => ({ code: "TRUE-DIFFERENCE", ...sameAgain(day) })),
      unexplained(-200 * DOLLAR, { place: { station: 2, day: 12 } }),
      unexplained(200 * DOLLAR, { place: { station: 3, day: 12 }, items: [ticket(random, -200 * DOLLAR)] }),
      unexplained(-170 * DOLLAR, { items: [entry(random, "in", 85 * DOLLAR)] }),
    ],
    "divisible-by-nine": [
      unexplained(-63 * DOLLAR),
      unexplained(-405 * DOLLAR, { items: [entry(random, "in", 450 * DOLLAR, 45 * DOLLAR)] }),
      unexplained(27 * DOLLAR, { seen: 2 }),
    ],
    decoy: decoys(random),
    "absent-panel": (["count", "vault", "transit"] as const).map((absent) => ({
      ...transpositionColumn(random),
      code: "UNCLEAR-NEEDS-REVIEW",
      absent,
    })),
    "two-tests-fit": [
      ...(["ticket", "bag"] as const).map((later) => alsoFitting(random, strapColumn(random), later)),
      ...(["ticket", "bag", "register"] as const).map((later) =>
        alsoFitting(random, transpositionColumn(random), later),
      ),
      ...(["bag", "register"] as const).map((later) => alsoFitting(random, ticketColumn(random), later)),
      ...[true, false].map((carried) => alsoFitting(random, timingColumn(random, carried), "register")),
    ],
    "strap-sentence": strapSentences(),
    "transposition-sentence": first(transpositionSentences(random), "register"),
    "missed-sentence": first(missedSentences(random), "bag"),
    "timing-sentence": timingSentences(random),
  };
  return Object.entries(kinds).flatMap(([kind, plants]) => plants.map((plant) => ({ ...plant, kind })));
}
