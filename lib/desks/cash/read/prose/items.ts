// A sentence that tells of one item of the difference's size: something not posted, or something in transit.
import { NOT } from "@/lib/language/stance-words";
import { words } from "@/lib/language/vocabulary";
import type { Span } from "@/lib/core/span";
import { CARRIER, IN_TRANSIT, NIGHT_SAFE, PAPER_WAITING, SYSTEM_MISSED_IT, UNPOSTED, VERIFYING } from "./vocabulary";
import { dueIn } from "./days";
import { movedEffect } from "./flow";
import type { Claim, DrawerNote } from "./drawer-note";
import { type Sum, sumsIn } from "./sums";

const UNSAID = {
  posting: "that it is not posted",
  holder: "who holds it",
  kind: "whether it is unposted or in transit",
};
/** They leave the size, the sign and the day as they were read. */
export const GAPS_OF_WORDING = Object.values(UNSAID);

const ADJUSTMENT = words`adjust*, adjustment*, adj, correction, correcting, reversal, journal entry`;
const SHORT_OR_OVER = words`short, shortage, shortfall, over !to/the/on, overage, surplus`;
const IN_BRANCH = words`${NIGHT_SAFE}, in/inside/at (the/our) branch/building/vault, on-site, on the premises, in-house, atm, safe, lobby, back office`;
const DID_NOT_CALL = words`missed, cancelled, canceled, ${NOT} come*/show*/turn*`;

/** An adjustment bears the sign of the difference that it explains. */
function adjustedEffect(note: DrawerNote, anchor: Span): Pick<Claim, "effect" | "gaps"> | null {
  if (note.near(ADJUSTMENT, anchor, 1).length === 0) return null;
  const sign = /([-−+]|minus\s|plus\s)(?:usd\s*|\$)?$/i.exec(note.sides(anchor).before.slice(-12))?.[1];
  const word = note.near(SHORT_OR_OVER, anchor, 0)[0]?.text;
  if (!sign && !word) return { effect: note.difference, gaps: ["the adjustment's sign"] };
  return { effect: /^(?:[-−]|minus|short)/i.test(sign ?? word ?? "") ? -note.size : note.size, gaps: [] };
}

function unposted(note: DrawerNote, { operands, gaps }: Sum): Claim | null {
  const [anchor] = operands;
  const said = note.cue(UNPOSTED, anchor);
  const cue = said ?? note.cue(PAPER_WAITING, anchor) ?? note.cue(SYSTEM_MISSED_IT, anchor);
  if (!cue) return null;
  const moved = adjustedEffect(note, anchor) ?? movedEffect(note, anchor, note.size);
  const unsaid = said ? [] : [UNSAID.posting];
  return { cause: "MISSED-ENTRY", operands, cue, effect: moved.effect, gaps: [...gaps, ...moved.gaps, ...unsaid] };
}

function inTransit(note: DrawerNote, { operands, gaps }: Sum): (Claim & { awaited: boolean }) | null {
  const [anchor] = operands;
  const { text } = note.around(operands, 2);
  const due = dueIn(text, note.facts.business_date, note.policy);
  const awaited = due !== null && VERIFYING.test(text);
  const cue = note.cue(IN_TRANSIT, anchor) ?? (awaited ? note.cue(IN_BRANCH, anchor) : undefined);
  if (!cue) return null;
  const carriers = note.near(CARRIER, anchor);
  const carried = carriers.some(
    (carrier) => !note.isDenied(carrier) && !DID_NOT_CALL.test(note.clauseOf(carrier).text),
  );
  const isPlain = carried ? !IN_BRANCH.test(text) : IN_BRANCH.test(text) && carriers.length === 0;
  const unsaid = [...(due === null ? ["when it will be verified"] : []), ...(isPlain ? [] : [UNSAID.holder])];
  const refusal = due === false ? { refusal: "it is not due on the next business day" } : {};
  return {
    cause: "TIMING-DIFFERENCE",
    operands,
    cue,
    effect: note.difference,
    carried,
    awaited,
    gaps: [...gaps, ...unsaid],
    ...refusal,
  };
}

export function itemClaims(note: DrawerNote): Claim[] {
  return sumsIn(note).flatMap((sum) => {
    const [missed, transit] = [unposted(note, sum), inTransit(note, sum)];
    if (!missed || !transit) return missed ?? transit ?? [];
    // A sealed bag is often said not to be booked until it is verified; a ticket may lie in a bag.
    const isTransit = !note.isDenied(transit.cue) && (transit.awaited || note.isDenied(missed.cue));
    const likelier = isTransit ? transit : missed;
    return { ...likelier, gaps: [...likelier.gaps, UNSAID.kind] };
  });
}
