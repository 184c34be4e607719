// The escalations that are open, and a person's closing of one, after which the bank's later sessions are decided again.
import { z } from "zod";
import { type ClosureRow, closuresOfBank, deleteClosure, insertClosure, latestClosures } from "@/db/drop";
import { recordIdOfKey } from "@/db/records";
import { markGroupStale } from "@/db/stale";
import { calendarDateSchema, type CalendarDate } from "@/lib/core/calendar";
import { maskCardNumbers } from "@/lib/core/card-number";
import { InputError } from "@/lib/core/problem";
import { bankStateSchema, openEscalations } from "@/lib/desks/drop/decide/fold";
import type { Escalation } from "@/lib/desks/drop/decide/detail";
import type { RecordedCause } from "@/lib/desks/drop/facts";
import { DESTINATIONS, destinationSchema, verdictSchema } from "@/lib/desks/drop/verdicts";
import { type Context, deskKey, todayIn } from "../../context";
import { deriveNow } from "../../records/derive";
import { appendEvent } from "../../records/events";
import { banksOf, dropScope, latestSession, summarise } from "./banks";
import { type DropScope, liveDrop } from "./live";

const DESK = liveDrop.desk.name;

export interface OpenEscalation extends Escalation {
  bank: string;
  owner: string | null;
  /** The cause that the bank carries now. */
  cause: RecordedCause | null;
  lastCounted: CalendarDate;
}

function openIn(scope: DropScope, bank: string): OpenEscalation[] {
  const { store, workspace } = scope.context;
  const latest = latestSession(scope, bank);
  const state = latest?.carry ? bankStateSchema.parse(latest.carry) : null;
  if (!state?.last) return [];
  const { escalations, cause } = openEscalations(state, closuresOfBank(store, workspace.id, bank));
  const shared = { bank, cause, owner: latest?.outcome?.detail.owner ?? null, lastCounted: state.last.date };
  return escalations.map((escalation) => ({ ...escalation, ...shared }));
}

export const openEscalationsOf = (context: Context, bank: string) => openIn(dropScope(context), bank);

/** Those that most sessions have joined come first, and then the oldest. */
export function allOpenEscalations(context: Context): OpenEscalation[] {
  const scope = dropScope(context);
  return banksOf(context)
    .flatMap((bank) => openIn(scope, bank))
    .sort((a, b) => b.sessions - a.sessions || a.since.localeCompare(b.since));
}

export const closedEscalations = ({ store, workspace }: Context) => latestClosures(store, workspace.id);

export const closingSchema = z.object({
  bank: z.string(),
  destination: destinationSchema,
  /** The last session in the escalation as the person saw it. */
  latest: z.string(),
  /** How many sessions it held then, and their total. */
  seen: z.object({ sessions: z.int(), variance: z.int() }).optional(),
  asOf: calendarDateSchema,
  retiresCause: z.boolean(),
  note: z
    .string()
    .trim()
    .min(1, "Give a note that says what was found.")
    .max(2000)
    .transform((note) => maskCardNumbers(note)),
});

/** The counts that an open escalation holds up to a date. */
function countsIn(context: Context, { bank, destination, since }: OpenEscalation, asOf: CalendarDate) {
  const closures = closuresOfBank(context.store, context.workspace.id, bank);
  const closed = closures.filter((closure) => closure.destination === destination).flatMap(({ covers }) => covers);
  return summarise(dropScope(context).group(bank, since, `${asOf}\uffff`))
    .filter(({ verdict }) => DESTINATIONS[verdictSchema.safeParse(verdict).data ?? "RECONCILED"] === destination)
    .map(({ id, date, position }) => ({ id, date, variance: position?.variance ?? null }))
    .filter(({ id, variance }) => !closed.some((seen) => seen.id === id && seen.variance === variance));
}

/** Inside the write that changed the bank's closures. */
function replayAfter(
  context: Context,
  { bank, asOf, openedBy, covers }: Omit<ClosureRow, "id">,
  kind: string,
  summary: string,
) {
  const desk = deskKey(context, DESK);
  appendEvent(context, { kind, summary, desk: DESK, recordId: recordIdOfKey(context.store, desk, openedBy) });
  markGroupStale(context.store, desk, bank, covers[0]?.date ?? asOf);
  deriveBank(context, bank);
}

function deriveBank(context: Context, bank: string): void {
  const latest = latestSession(dropScope(context), bank);
  if (latest) deriveNow(context, DESK, [latest.id]);
}

export function closeEscalation(context: Context, input: z.input<typeof closingSchema>): void {
  const { latest, seen, ...closing } = closingSchema.parse(input);
  const { bank, destination, asOf, retiresCause, note } = closing;
  context.store.write(() => {
    deriveBank(context, bank);
    const open = openEscalationsOf(context, bank).find((escalation) => escalation.destination === destination);
    if (!open)
      throw new InputError(`${bank} has no open escalation to ${destination}. A colleague may have closed it.`);
    if (open.latest !== latest)
      throw new InputError(`${open.latest} has joined this escalation. Reload and read it first.`);
    if (seen && (seen.sessions !== open.sessions || seen.variance !== open.variance))
      throw new InputError("This escalation's counts have changed. Reload and read them first.");
    if (asOf < open.since)
      throw new InputError(`The escalation was opened on ${open.since}, so it cannot close as of ${asOf}.`);
    if (asOf > open.lastCounted && asOf > todayIn(context)) throw new InputError(`${asOf} is in the future.`);

    const row = {
      ...closing,
      workspaceId: context.workspace.id,
      openedBy: open.openedBy,
      covers: countsIn(context, open, asOf),
      actor: context.actor,
      at: context.now(),
    };
    insertClosure(context.store, row);
    const retired = retiresCause ? ", and retired its cause" : "";
    replayAfter(
      context,
      row,
      "escalation-closed",
      `Closed the escalation to ${destination} as of ${asOf}${retired}: ${note}`,
    );
  });
}

export function reopenEscalation(context: Context, closureId: number): void {
  context.store.write(() => {
    const row = deleteClosure(context.store, context.workspace.id, closureId);
    if (!row) throw new InputError("That escalation has already been reopened.");
    replayAfter(
      context,
      row,
      "escalation-reopened",
      `Took back the closing of the escalation to ${row.destination} as of ${row.asOf}.`,
    );
  });
}
