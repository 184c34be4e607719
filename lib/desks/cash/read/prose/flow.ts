// Which way the cash went, by the words around an amount.
import { negates } from "@/lib/core/assertion";
import { anyOf } from "@/lib/core/phrases";
import { overlaps, type Span } from "@/lib/core/span";
import { type Flow, unrecordedEffect } from "../../facts";
import { INSTRUMENT } from "./cues";
import type { Claim, Story } from "./story";

const VAULT = "(?:the |our )?(?:main )?(?:vault|vlt|safe|treasury|reserve|head (?:teller|cashier))";
const DRAWER = "(?:my|this|the|our) (?:drawer|till|tray|station)";

/** From the surest words to the loosest. An earlier match hides a later one in the same place. */
const WORDS: { flow: Flow; plain: boolean; pattern: RegExp }[] = [
  {
    flow: "out",
    plain: true,
    pattern: anyOf(
      `${VAULT} (?:\\w+ )?(?:bought|took|collected|picked up|received|has my)`,
      "bought (?:\\S+ ){0,4}(?:off|from) (?:me|my|this)",
    ),
  },
  {
    flow: "in",
    plain: true,
    pattern: anyOf(
      `${VAULT} (?:\\w+ )?(?:sold|gave|issued|sent|brought|topped|handed|supplied)`,
      `sold (?:me|us|(?:[\\w$.,'’]+ ){0,4}${INSTRUMENT.source})`,
    ),
  },
  {
    flow: "out",
    plain: true,
    pattern: anyOf(
      `sold|vault sale|sell(?:s|ing|-?back)?|(?:to|into) ${VAULT}|withdr[ae]w\\w*|w/d|wdl|(?:drew|took|taken|drawn) out|(?:en)?cash(?:ed|ing|ment)`,
      "pa(?:id|y|ying)[- ]?out|cash[- ](?:out|advance|back)|refund(?:ed)?|dispensed|disburs\\w+|debit slip",
    ),
  },
  {
    flow: "in",
    plain: true,
    pattern: anyOf(
      `buy(?:s|ing)?|bought|(?:from|out of|off) ${VAULT}|dep|deposit(?:s|ed|ing)?|pa(?:id|y|ying|ys)[- ]?in(?:to)?|banked|banking|lodg\\w+|takings`,
      "(?:for|off|towards) (?:his|her|their) (?:mortgage|loan|(?:credit )?card)|repayment|(?:loan|mortgage|card|bill|cash|utility) payment|credit slip|(?:took|taken|brought) in|cash[- ]in|top(?:ped)?[- ](?:me )?up",
    ),
  },
  {
    flow: "in",
    plain: false,
    pattern: anyOf(
      "(?:handed|gave|paid|brought|passed|lent|sent) (?:me|us)|(?:paid|pay) (?:\\S+ ){0,2}(?:off|towards|into|onto)",
      `(?:is|are|went|sitting|still|put) (?:it )?in(?:to)? ${DRAWER}|received|accepted|credit(?:ed)?|payment|borrowed`,
    ),
  },
  {
    flow: "out",
    plain: false,
    pattern: anyOf(
      `(?:left|out of|from|off) ${DRAWER}|handed|gave|given|paid|counted out|sent|lent|passed|returned|che(?:ck|que)|debit(?:ed)?|drew|(?:walked out|left) with`,
    ),
  },
];

function flowNear(story: Story, anchor: Span): { flow: Flow; plain: boolean } | null {
  for (const reach of [0, 2]) {
    const found: (Span & { flow: Flow; plain: boolean })[] = [];
    for (const { pattern, ...meaning } of WORDS) {
      const matches = story
        .near(pattern, anchor, reach)
        .filter(({ start }) => !negates(story.between(Math.max(story.block.start, start - 6), start).text));
      found.push(
        ...matches
          .filter((match) => !found.some((other) => overlaps(match, other)))
          .map((match) => ({ ...match, ...meaning })),
      );
    }
    const distance = (span: Span) => Math.max(span.start - anchor.end, anchor.start - span.end);
    const plain = found.filter((match) => match.plain);
    const [nearest] = (plain.length > 0 ? plain : found).toSorted((a, b) => distance(a) - distance(b));
    if (nearest)
      return { flow: nearest.flow, plain: nearest.plain && plain.every(({ flow }) => flow === nearest.flow) };
  }
  return null;
}

/** The effect of cash that moved and that the system does not know of. */
export function movedEffect(story: Story, anchor: Span, unrecorded: number): Pick<Claim, "effect" | "gaps"> {
  const found = flowNear(story, anchor);
  return {
    effect: found ? unrecordedEffect(found.flow, unrecorded) : story.difference,
    gaps: found?.plain ? [] : ["which way the cash went"],
  };
}
