// The candidates that a record keeps, each with the reason why it is not the row.
import type { Charge } from "@/lib/core/ledger";
import type { AlertDetail } from "./detail";
import type { Match } from "./match";

const KEPT = 20;

const OUTRANKED: Record<NonNullable<Match["pickedBy"]>, string> = {
  person: "A person picked another row.",
  model: "A model picked another row.",
  customer: "Another row has the alert's customer.",
  time: "Another row is within two minutes of the alert's time.",
  brand: "Another row has the alert's card brand.",
  descriptor: "The descriptor fits another row better.",
};

export function shortlistOf(match: Match): Pick<AlertDetail, "candidates" | "moreCandidates" | "tied"> {
  const { row, fitting, candidates, excluded, pickedBy } = match;
  const inside = new Set(fitting.map(({ id }) => id));
  const tied = row ? [] : match.tied.map(({ id }) => id);
  const whyNot = ({ id }: Charge) => {
    if (id === row?.id || tied.includes(id)) return null;
    if (!inside.has(id)) return "Its amount is outside the tolerance.";
    return pickedBy ? OUTRANKED[pickedBy] : "Other rows agree with more of the alert.";
  };
  const listed = candidates.map((one) => ({ insideTolerance: inside.has(one.id), ruledOut: whyNot(one), ...one }));
  const rank = ({ ruledOut, insideTolerance }: (typeof listed)[number]) => (ruledOut ? (insideTolerance ? 1 : 2) : 0);
  const ranked = [
    ...listed.sort((a, b) => rank(a) - rank(b)),
    ...excluded.map(({ row: one, why }) => ({ ...one, insideTolerance: true, ruledOut: why })),
  ];
  return {
    candidates: ranked.slice(0, KEPT),
    moreCandidates: Math.max(0, ranked.length - KEPT),
    tied: tied.slice(0, KEPT),
  };
}
