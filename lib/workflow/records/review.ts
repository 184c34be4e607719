// What an analyst does to a record: confirm, correct, flag and resolve.
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { maskCardNumbers } from "@/lib/core/card-number";
import type { ReadHints } from "@/lib/core/document";
import { showMoney } from "@/lib/core/money";
import { InputError } from "@/lib/core/problem";
import { typedMoney } from "@/lib/core/typed";
import { codesLike, type Outcome, type Reading } from "@/lib/desks/desk";
import type { Resolution } from "@/lib/desks/resolution";
import { type Act, actOn, requireRow, type Seen, seenSchema } from "./act";
import type { Context } from "../context";
import type { Held } from "../desks/live";
import { liveDesk } from "../desks/registry";
import { needsSecond } from "../supervision/approval";
import { carryOver, corrected, fieldChanges, type Rules, showFieldChanges } from "@/lib/desks/corrections";
import { confirmBar, fitsBulk } from "./listing";
import { readDocument } from "./read";
import { insertRereading, sourceOf } from "./readings";
import { type FrameScope, outcomeOf, UNSETTLED } from "./scope";

export const typedText = (what: string) =>
  z
    .string()
    .trim()
    .min(1, `Give ${what}.`)
    .max(2000)
    .transform((text) => maskCardNumbers(text));
export const correctionSchema = seenSchema.extend({ changes: z.record(z.string(), z.string().max(2000)) });
export const flagSchema = seenSchema.extend({ reason: typedText("a reason") });
export const resolveSchema = seenSchema.extend({
  code: z.string(),
  amount: z.string().optional(),
  note: typedText("a note"),
});

/** Confirms a record, or with a resolution resolves it. */
function settling(scope: FrameScope, held: Held, resolution: Resolution | null, summary: string): Act {
  const kind = resolution ? "resolved" : "confirmed";
  const awaits = needsSecond(scope, held, resolution);
  return {
    kind,
    summary,
    columns: {
      ...{ ...UNSETTLED, flagReason: null, reopenedFrom: null, settledBy: scope.context.actor, settledAt: Date.now() },
      status: awaits ? "awaiting_approval" : kind,
      workedAt: outcomeOf(held).listing.asOf ?? scope.now,
      resolution: resolution && JSON.stringify(resolution),
    },
    then: (eventId) => scope.live.settle?.(scope, held, { eventId, resolution }),
  };
}

function requireOpen({ key, settled, status, row }: Held): void {
  if (settled) throw new InputError(`${key} is already ${status.replace("_", " ")}, by ${row.settledBy}.`);
}

export function confirming(scope: FrameScope, held: Held, inBulk: boolean): Act {
  requireOpen(held);
  const outcome = outcomeOf(held);
  const bar = confirmBar(outcome);
  if (bar) throw new InputError(bar);
  if (inBulk && !isForBulk(held.row, outcome)) throw new InputError("It has to be opened and read.");
  const { pays } = outcome.listing;
  const told = `Confirmed${inBulk ? " in bulk" : ""} as ${outcome.code}${pays ? `, paying ${showMoney(pays)}` : ""}.`;
  const act = settling(scope, held, null, told);
  return { ...act, columns: { ...act.columns, inBulk } };
}

function confirm(context: Context, desk: string, seen: Seen, inBulk: boolean): Seen {
  return actOn(context, liveDesk(desk), seen, (held, scope) => confirming(scope, held, inBulk));
}

export function isForBulk({ status, reopenedFrom, spotCheck }: Held["row"], outcome: Outcome): boolean {
  return status === "waiting" && reopenedFrom === null && spotCheck === null && fitsBulk(outcome);
}

export function confirmRecord(context: Context, desk: string, seen: Seen): Seen {
  return confirm(context, desk, seen, false);
}

/** Each is derived and confirmed by itself, the earlier first. One that is refused does not stop the others. */
export function confirmInBulk(
  context: Context,
  desk: string,
  records: Seen[],
): { confirmed: string[]; refused: { id: string; cause: string }[] } {
  const ordered = records
    .map((seen) => ({ seen, sequence: requireRow(context, desk, seen.id).sequence }))
    .sort((a, b) => (a.sequence < b.sequence ? -1 : 1));
  const confirmed: string[] = [];
  const refused: { id: string; cause: string }[] = [];
  for (const { seen } of ordered) {
    try {
      confirmed.push(confirm(context, desk, seen, true).id);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refused.push({ id: seen.id, cause: error.message });
    }
  }
  return { confirmed, refused };
}

/** Some facts say how the rest of the text is read, as the day of a call does for "last Tuesday". */
function readAgain(context: Context, rules: Rules, held: Held, current: Reading): Reading {
  const { desk, policy } = rules;
  const [before, after] = [held.reading, current].map((reading) => desk.hintsFrom?.(reading));
  if (isDeepStrictEqual(before, after)) return current;
  const { document, hints } = sourceOf(context, held.row.readingId);
  const read = (more: ReadHints = {}) => readDocument(desk, document, { ...hints, ...more }, policy);
  return { ...carryOver(rules, read(before), current, read(after)), id: current.id };
}

export function correctRecord(
  context: Context,
  deskName: string,
  { changes, ...seen }: z.infer<typeof correctionSchema>,
): Seen {
  return actOn(context, liveDesk(deskName), seen, (held, { live: { desk }, policy }) => {
    if (held.parentId !== null)
      throw new InputError(`${held.key} has no document of its own. Correct the record that raised it.`);
    if (Object.keys(changes).length === 0) throw new InputError("No field was changed.");
    const rules = { desk, policy };
    const ids = desk.fields(held.reading.facts, policy).flatMap(({ name, isId }) => (isId ? name : []));
    const typed = Object.entries(changes).map(([name, text]) => [
      name,
      maskCardNumbers(text, ids.includes(name) ? "id" : name),
    ]);
    const reading = readAgain(context, rules, held, corrected(rules, held.reading, Object.fromEntries(typed)));
    const readingId = insertRereading(context, held.row, "person", reading);
    const told = showFieldChanges(fieldChanges(rules, held.reading, reading));
    const { second } = held.reading;
    const act = isDeepStrictEqual(second?.changes, changes)
      ? `Took the ${second?.reader === "rules" ? "rules'" : "model's"} reading:`
      : "Corrected";
    return {
      kind: "corrected",
      summary: told ? `${act} ${told}.` : "Checked the reading, and changed nothing.",
      columns: { readingId, ...(held.settled && { ...UNSETTLED, status: "waiting", reopenedFrom: held.row.outcome }) },
      data: { readingId },
    };
  });
}

export function flagRecord(context: Context, desk: string, input: z.infer<typeof flagSchema>): Seen {
  const { reason, ...seen } = flagSchema.parse(input);
  return actOn(context, liveDesk(desk), seen, (held, scope) => ({
    kind: "flagged",
    summary: `${held.status === "awaiting_approval" ? "Sent back" : "Flagged"}: ${reason}`,
    columns: { ...UNSETTLED, status: "flagged", flagReason: reason },
    then: (eventId) => held.status === "awaiting_approval" && scope.live.sendBack?.(scope, held, eventId),
  }));
}

export function resolutionCurrency(scope: FrameScope, held: Held): string | null {
  return scope.live.paysIn?.(held) ?? outcomeOf(held).listing.amount?.currency ?? null;
}

export function resolveRecord(context: Context, desk: string, input: z.infer<typeof resolveSchema>): Seen {
  const { code, amount = "", note, ...seen } = resolveSchema.parse(input);
  return actOn(context, liveDesk(desk), seen, (held, scope) => {
    requireOpen(held);
    const outcome = outcomeOf(held);
    const chosen = codesLike(scope.live.desk.codes(scope.policy), outcome.code).find((known) => known.code === code);
    if (!chosen) throw new InputError(`"${code}" is not an outcome of this desk, or not of such a record.`);
    const currency = resolutionCurrency(scope, held);
    const typed = currency === null ? null : typedMoney(amount, currency);
    const pays = chosen.pays && typed?.currency === currency && typed.minor > 0 ? typed : null;
    if (chosen.pays && !pays)
      throw new InputError(`${chosen.label} needs an amount above zero${currency ? `, in ${currency}` : ""}.`);
    const told = `Resolved as ${code}${pays ? `, paying ${showMoney(pays)}` : ""}: ${note}`;
    return settling(scope, held, { code, pays, note }, told);
  });
}
