// Sentences from which no cause was taken, and which could still change the result.
import { clausesOf, stanceOf } from "@/lib/core/assertion";
import { anyOf, findAll } from "@/lib/core/phrases";
import { overlaps, type Passage } from "@/lib/core/span";
import { type Cause, causeSchema } from "../../codes";
import type { Unsettled } from "../../facts";
import {
  CARRIER,
  EVENT_TERM,
  IN_TRANSIT,
  PAPER_WAITING,
  PARTICULAR,
  STRAP,
  STRAP_FAULT,
  SWAPPED,
  THE_DIFFERENCE,
  UNPOSTED,
  VERIFYING,
} from "./cues";
import type { Figure } from "./figures";
import type { Story } from "./story";
import { restates, sumsIn } from "./sums";

type Mention = Pick<Unsettled, "causes" | "standing">;

const ANY_CAUSE = [...causeSchema.options];
/** Quantities that the rules cannot work out. */
const LOOSE_QUANTITY = anyOf(
  "dozen|half (?:a|the)|rolls?|quarters|dimes|nickels|pennies|dollars?|bucks|(?:a|one) (?:fifty|twenty|ten|five|tenner|fiver)",
);
const MIS_KEYING = anyOf("keyed|typed|entered|wrong|backwards|really|actually|should|instead|only|each|both|twice");
const CASH = anyOf("cash|money|spike|digits?|figures|numbers|drawer|till|paperwork|chit|post\\w*|key\\w*|transpos\\w+");
const PAPER = anyOf("ticket|tkt|sell|buy|transfer|adjustment");
const SETTLING = anyOf("posted|keyed|entered|(?:went|gone|put) through|void(?:ed)?|cancel+ed|torn up|duplicate");
const CUES: [Cause, RegExp, RegExp?][] = [
  ["STRAP-DENOMINATION", STRAP, STRAP_FAULT],
  ["ENTRY-TRANSPOSITION", SWAPPED],
  ["MISSED-ENTRY", UNPOSTED],
  ["MISSED-ENTRY", PAPER_WAITING],
  ["TIMING-DIFFERENCE", IN_TRANSIT, anyOf(VERIFYING.source, "next (?:business|working) day|in transit")],
];

/** A small whole number is more often a count of people or things than money. */
function isMoney({ role, count }: Figure): boolean {
  return role === "denomination" || (role === "amount" && (count === 0 || count > 12));
}

function asserts(story: Story, pattern: RegExp, passage: Passage): boolean {
  return findAll(pattern, passage).some((match) => !story.isDenied(match));
}

/** Whether a figure of the sentence gives the difference, alone or with another. */
function fits(story: Story, sentence: Passage): boolean {
  const tellsOfEvent = asserts(story, EVENT_TERM, story.block);
  const alone = sumsIn(story).some(({ operands }) => {
    const figure = story.figures.find((one) => one === operands[0]);
    const isEvent =
      figure !== undefined && operands.length === 1 && !restates(story, figure) && (isMoney(figure) || tellsOfEvent);
    return overlaps(operands[0], sentence) && (isEvent || tellsOfEvent);
  });
  const apart = ([one, other]: [Figure, Figure]) =>
    one.values.some((a) =>
      other.values.some((b) =>
        [1, story.policy.notes_per_strap].some((notes) => Math.abs(a - b) * notes === story.size),
      ),
    );
  return alone || story.pairs(story.figures.filter(isMoney)).some((pair) => overlaps(pair[0], sentence) && apart(pair));
}

/** A row that the sentence names, or whose carrier it speaks of, may not be what its columns say. */
function rowsNamed({ facts, size }: Story, { text }: Passage): Cause[] {
  const names = (rows: { reference: string }[]) =>
    rows.some(({ reference }) => reference.length > 3 && text.includes(reference));
  const sized = <Row extends { amount: number }>(rows: Row[]) => rows.filter(({ amount }) => Math.abs(amount) === size);
  const items = sized(facts.transit);
  const movesItem =
    items.length > 0 &&
    PARTICULAR.test(text) &&
    /\b(?:bag|pouch|sack|wallet|item)\b/i.test(text) &&
    items.some(({ carried }) => carried !== CARRIER.test(text));
  const open = sized([...facts.tickets, ...facts.adjustments]);
  const settlesTicket = open.length > 0 && PAPER.test(text) && SETTLING.test(text) && !UNPOSTED.test(text);
  const named: [Cause, boolean][] = [
    ["ENTRY-TRANSPOSITION", names(facts.entries)],
    ["MISSED-ENTRY", names(open) || settlesTicket],
    ["TIMING-DIFFERENCE", names(items) || movesItem],
  ];
  return named.flatMap(([cause, isNamed]) => (isNamed ? [cause] : []));
}

/** One amount in digits that is not the difference cannot account for it, unless it is half of a mis-keying or a strap's error. */
function isOtherSize(story: Story): boolean {
  const [only, ...others] = story.figures.filter((figure) => !restates(story, figure));
  const isPlain =
    only?.role === "amount" && others.length === 0 && /^[\d.,]+$/.test(story.between(only.start, only.end).text);
  return (
    isPlain &&
    ![STRAP, SWAPPED, MIS_KEYING, LOOSE_QUANTITY, THE_DIFFERENCE].some((words) => words.test(story.block.text))
  );
}

export function mentionIn(story: Story, sentence: Passage): Mention | null {
  const isAccount = PARTICULAR.test(sentence.text);
  if (!story.block.typed) return isAccount && fits(story, sentence) ? { causes: ANY_CAUSE, standing: "fits" } : null;
  if (fits(story, sentence)) return { causes: ANY_CAUSE, standing: "fits" };
  const rows = rowsNamed(story, sentence);
  if (rows.length > 0) return { causes: rows, standing: "fits" };

  const money = story.figures.filter(
    (figure) => overlaps(figure, sentence) && isMoney(figure) && !restates(story, figure),
  );
  const isStated = clausesOf(sentence).some((clause) => stanceOf(sentence, clause) !== "denial");
  const counts = story.figures.filter((figure) => overlaps(figure, sentence));
  const isOfNotes = counts.length > 1 && counts.some(({ role }) => role === "denomination");
  const hasQuantity =
    (money.length > 0 && !isOtherSize(story)) ||
    (isAccount && (LOOSE_QUANTITY.test(sentence.text) || (counts.length > 1 && STRAP.test(sentence.text))));
  if (hasQuantity && isStated && (asserts(story, EVENT_TERM, story.around([sentence], 1)) || isOfNotes))
    return { causes: ANY_CAUSE, standing: "mention" };
  const causes = CUES.filter(
    ([, cue, also]) =>
      findAll(cue, sentence).some((match) => stanceOf(sentence, match) === "fact") &&
      (!also || asserts(story, also, sentence)),
  ).map(([cause]) => cause);
  const isOfCash = EVENT_TERM.test(story.block.text) || CASH.test(story.block.text);
  return isAccount && isOfCash && causes.length > 0 ? { causes, standing: "mention" } : null;
}
