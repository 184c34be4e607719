// Every row and sentence that would move the drawer, with what it would do to counted minus system.
import { groupMinor } from "@/lib/core/money";
import { type Cause, CAUSE_WORDS } from "../codes";
import { areTransposed, type CashFacts, type Flow, type Unsettled, unrecordedEffect } from "../facts";
import { oneLine } from "../read/cells";

export interface Explanation {
  cause: Cause;
  effect: number;
  line: string;
  /** `vault ticket V-3310 for 2,000.00 is not posted`. */
  words: string;
  carried?: boolean;
  /** It comes from a sentence or a person, not from a column. */
  told?: boolean;
  /** What the row leaves unsaid. Such a row is never taken as the cause, only doubted. */
  gap?: string;
}

/** Columns come before sentences. Where a row does not fix the sign, it takes the difference's own. */
export function explanationsOf(facts: CashFacts, difference: number): Explanation[] {
  const show = (minor: number) => groupMinor(minor, facts.currency);
  const kept = <Row extends { line: string }>(rows: Row[]) => rows.filter(({ line }) => line !== facts.struck_line);
  const either = (size: number) => Math.abs(size) * Math.sign(difference);
  const moved = (flow: Flow | null, amount: number) =>
    flow ? { effect: unrecordedEffect(flow, amount) } : { effect: either(amount), gap: "which way the cash went" };
  const unknownStatus = (posting: string | null) => (posting === null ? { gap: "whether it is posted" } : {});
  const mayBeOpen = ({ posting }: { posting: string | null }) => posting === "open" || posting === null;
  const found: Explanation[] = [];

  const off = kept(facts.straps).filter(({ counted, logged }) => counted !== logged);
  const strapEffect = off.reduce((sum, { counted, logged }) => sum + counted - logged, 0);
  const strapRow = off.find(({ counted, logged }) => Math.sign(counted - logged) === Math.sign(strapEffect));
  if (strapRow) {
    const words = `the straps counted differ from the vault's log by ${show(strapEffect)}`;
    found.push({ cause: "STRAP-DENOMINATION", effect: strapEffect, line: strapRow.line, words });
  }
  for (const { line, reference, flow, keyed, source, posting } of kept(facts.entries)) {
    if (posting === "open") {
      const words = `entry ${reference} for ${show(source ?? keyed)} is not posted`;
      found.push({ cause: "MISSED-ENTRY", line, words, ...moved(flow, source ?? keyed) });
    } else if (posting === "posted" && source !== null && areTransposed(keyed, source)) {
      const words = `entry ${reference} was keyed as ${show(keyed)} from a source of ${show(source)}`;
      found.push({ cause: "ENTRY-TRANSPOSITION", line, words, ...moved(flow, source - keyed) });
    }
  }
  for (const { line, reference, flow, amount, posting } of kept(facts.tickets).filter(mayBeOpen)) {
    const words = `vault ticket ${reference} for ${show(amount)} is not posted`;
    found.push({ cause: "MISSED-ENTRY", line, words, ...moved(flow, amount), ...unknownStatus(posting) });
  }
  for (const { line, reference, amount, posting } of kept(facts.adjustments).filter(mayBeOpen)) {
    const words = `adjustment ${reference} for ${show(amount)} is not posted`;
    found.push({ cause: "MISSED-ENTRY", effect: amount, line, words, ...unknownStatus(posting) });
  }
  for (const { line, reference, amount, carried, due_next_day } of kept(facts.transit)) {
    const words = `item ${reference} for ${show(amount)} is in transit until the next business day`;
    const gap = due_next_day === null ? { gap: "when it will be verified" } : {};
    if (due_next_day !== false)
      found.push({ cause: "TIMING-DIFFERENCE", effect: either(amount), line, words, carried, ...gap });
  }
  for (const { cause, effect, line, carried, by } of facts.told) {
    const words = `${by === "person" ? "a reviewer states that the cause is" : "a typed note tells of"} ${CAUSE_WORDS[cause]}`;
    found.push({ cause, effect, line, words, carried, told: true });
  }
  return found;
}

/** Rows that would be the cause if they said a little more. */
export function gapsIn(explanations: Explanation[], difference: number): Unsettled[] {
  return explanations
    .filter(({ gap, effect }) => gap && effect === difference)
    .map(({ cause, gap, line }) => ({
      text: `A row has the size of the difference and does not say ${gap}: “${oneLine(line)}”`,
      causes: [cause],
      standing: "row",
    }));
}
