// Sentences from which no cause was taken, and which could still change the result.
import { clausesOf } from "@/lib/language/sentences";
import { stanceOf } from "@/lib/language/stance";
import { findAll, words } from "@/lib/language/vocabulary";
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
} from "./vocabulary";
import type { Figure } from "./figures";
import type { DrawerNote } from "./drawer-note";
import { restates, sumsIn } from "./sums";

type Mention = Pick<Unsettled, "causes" | "standing"> & { hinge?: "unexplained" };

const ANY_CAUSE = [...causeSchema.options];
/** Quantities that the rules cannot work out. */
const LOOSE_QUANTITY = words`dozen, half a/the, roll, rolls, quarters, dimes, nickels, pennies, dollar*, bucks, a/one fifty/twenty/ten/five/tenner/fiver`;
const MIS_KEYING = words`keyed, typed, entered, wrong, backwards, really, actually, should, instead, only, each, both, twice`;
const CASH = words`cash, money, spike, digit*, figures, numbers, drawer, till, paperwork, chit, post*, key*, transpose*, transposition`;
const PAPER = words`ticket, tkt, sell, buy, transfer, adjustment`;
const SETTLING = words`posted, keyed, entered, went/gone/put through, void*, cancel*, torn up, duplicate`;
const A_BAG = words`bag, pouch, sack, wallet, item`;
const CUES: [Cause, RegExp, RegExp?][] = [
  ["STRAP-DENOMINATION", STRAP, STRAP_FAULT],
  ["ENTRY-TRANSPOSITION", SWAPPED],
  ["MISSED-ENTRY", UNPOSTED],
  ["MISSED-ENTRY", PAPER_WAITING],
  ["TIMING-DIFFERENCE", IN_TRANSIT, words`${VERIFYING}, next business/working day, in transit`],
];

/** A small whole number is more often a count of people or things than money. */
function isMoney({ role, count }: Figure): boolean {
  return role === "denomination" || (role === "amount" && (count === 0 || count > 12));
}

function asserts(note: DrawerNote, pattern: RegExp, passage: Passage): boolean {
  return findAll(pattern, passage).some((match) => !note.isDenied(match));
}

/** Whether a figure of the sentence gives the difference, alone or with another. */
function fits(note: DrawerNote, sentence: Passage): boolean {
  const tellsOfEvent = asserts(note, EVENT_TERM, note.block);
  const alone = sumsIn(note).some(({ operands }) => {
    const figure = note.figures.find((one) => one === operands[0]);
    const isEvent =
      figure !== undefined && operands.length === 1 && !restates(note, figure) && (isMoney(figure) || tellsOfEvent);
    return overlaps(operands[0], sentence) && (isEvent || tellsOfEvent);
  });
  const apart = ([one, other]: [Figure, Figure]) =>
    one.values.some((a) =>
      other.values.some((b) => [1, note.policy.notes_per_strap].some((notes) => Math.abs(a - b) * notes === note.size)),
    );
  return alone || note.pairs(note.figures.filter(isMoney)).some((pair) => overlaps(pair[0], sentence) && apart(pair));
}

/** A row that the sentence names, or whose carrier it speaks of, may not be what its columns say. */
function rowsNamed({ facts, size }: DrawerNote, { text }: Passage): Cause[] {
  const names = (rows: { reference: string }[]) =>
    rows.some(({ reference }) => reference.length > 3 && text.includes(reference));
  const sized = <Row extends { amount: number }>(rows: Row[]) => rows.filter(({ amount }) => Math.abs(amount) === size);
  const items = sized(facts.transit);
  const movesItem =
    items.length > 0 &&
    PARTICULAR.test(text) &&
    A_BAG.test(text) &&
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
function isOtherSize(note: DrawerNote): boolean {
  const [only, ...others] = note.figures.filter((figure) => !restates(note, figure));
  const isPlain =
    only?.role === "amount" && others.length === 0 && /^[\d.,]+$/.test(note.between(only.start, only.end).text);
  return (
    isPlain && ![STRAP, SWAPPED, MIS_KEYING, LOOSE_QUANTITY, THE_DIFFERENCE].some((list) => list.test(note.block.text))
  );
}

export function mentionIn(note: DrawerNote, sentence: Passage): Mention | null {
  const hinge = "unexplained";
  const isAccount = PARTICULAR.test(sentence.text);
  if (!note.block.typed)
    return isAccount && fits(note, sentence) ? { causes: ANY_CAUSE, standing: "fits", hinge } : null;
  const rows = rowsNamed(note, sentence);
  if (fits(note, sentence)) return { causes: ANY_CAUSE, standing: "fits", ...(rows.length === 0 && { hinge }) };
  if (rows.length > 0) return { causes: rows, standing: "fits" };

  const money = note.figures.filter(
    (figure) => overlaps(figure, sentence) && isMoney(figure) && !restates(note, figure),
  );
  const isStated = clausesOf(sentence).some((clause) => stanceOf(sentence, clause) !== "denied");
  const counts = note.figures.filter((figure) => overlaps(figure, sentence));
  const isOfNotes = counts.length > 1 && counts.some(({ role }) => role === "denomination");
  const hasQuantity =
    (money.length > 0 && !isOtherSize(note)) ||
    (isAccount && (LOOSE_QUANTITY.test(sentence.text) || (counts.length > 1 && STRAP.test(sentence.text))));
  if (hasQuantity && isStated && (asserts(note, EVENT_TERM, note.around([sentence], 1)) || isOfNotes))
    return { causes: ANY_CAUSE, standing: "mention", hinge };
  const causes = CUES.filter(
    ([, cue, also]) =>
      findAll(cue, sentence).some((match) => stanceOf(sentence, match) === "stated") &&
      (!also || asserts(note, also, sentence)),
  ).map(([cause]) => cause);
  const isOfCash = EVENT_TERM.test(note.block.text) || CASH.test(note.block.text);
  return isAccount && isOfCash && causes.length > 0 ? { causes, standing: "mention", hinge } : null;
}
