// Decides alerts together with the others on their row, so that only one of them pays.
import { compareText } from "@/lib/core/collections";
import type { ChargeEntry, Ledger } from "@/lib/core/ledger";
import type { Outcome, Reading } from "../../desk";
import type { Decided, Entry, Shelf } from "../../engine";
import type { AlertFacts } from "../facts";
import type { AlertPolicy } from "../policy";
import { decideAlert } from "./alert";
import type { AlertDetail, Claim } from "./detail";
import { type Match, matchAlert, obstacleOf } from "./match";
import { entriesBehind, isDispute, isUnsent, newEntries, type Payment, type Payments, standsOn } from "./payment";
import { refundedElsewhere } from "./provider";

type Alert = Entry<AlertPolicy, AlertFacts, AlertDetail>;
type AlertShelf = Shelf<AlertPolicy, AlertFacts, AlertDetail, Payments>;

export const REFUND_ELSEWHERE = "A refund by the desk would pay twice.";

interface Matched {
  alert: Alert;
  ledger: Ledger;
  match: Match;
  /** What the record is committed to, on this row or on one that it has left. */
  payment: Payment | undefined;
}

/** The stale records, and every other on a row that one of them points at or has left, by row. */
function gather(shelf: AlertShelf, stale: Alert[]): Map<string | null, Matched[]> {
  const all = new Map(stale.map((alert) => [alert.id, alert]));
  const seenRows = new Set<string>();
  const byRow = new Map<string | null, Matched[]>();
  // A Map's iterator also visits what is added while it runs.
  for (const alert of all.values()) {
    const ledger = shelf.ledgerFor(alert);
    const payment = alert.outcome === null ? undefined : shelf.kept.of(alert.id);
    // To settle a record on a row is to accept that row, whatever look-alikes the ledger gains later.
    const was = alert.settled || payment ? alert.outcome?.detail : undefined;
    const match = matchAlert(alert.reading.facts, ledger, alert.policy, was?.proposed ? undefined : was?.row?.id);
    const rowId = match.row?.id ?? null;
    const matched = { alert, ledger, match, payment };
    if (!byRow.get(rowId)?.push(matched)) byRow.set(rowId, [matched]);
    for (const row of [rowId, alert.group, payment?.chargeId]) {
      if (!row || seenRows.has(row)) continue;
      seenRows.add(row);
      for (const other of shelf.group(row)) if (!all.has(other.id)) all.set(other.id, other);
    }
  }
  return byRow;
}

function paymentsOnRow({ kept }: AlertShelf, rowId: string, together: Matched[]): Payment[] {
  const renamed = together.flatMap(({ payment, ledger }) =>
    payment && payment.chargeId !== rowId && standsOn(payment, rowId, ledger) ? payment : [],
  );
  return [...kept.on(rowId), ...renamed];
}

/** A network's or a provider's own refund is no claim of the desk's, and reaches the ledger only days later. */
function refundElsewhereOn({ policy }: AlertShelf, rowId: string, together: Matched[]): string | undefined {
  for (const { alert, match, payment } of together) {
    const { facts } = alert.reading;
    const why = refundedElsewhere(facts, rowId, policy);
    // Once the desk has sent a refund and told the provider, the provider says so too.
    if (!why || payment?.sentAt || payment?.shown || obstacleOf(facts, match, policy)) continue;
    return `${why.slice(0, -1)}, on alert ${alert.key}. ${REFUND_ELSEWHERE}`;
  }
  return undefined;
}

/** What the provider says once the desk has refunded is the desk's own answer coming back. */
function withoutEcho(reading: Reading<AlertFacts>, unsent: boolean): Reading<AlertFacts> {
  const state = reading.facts.provider_state;
  const isEcho = state === "closed" || (!unsent && (state === "refunded" || state === "charged_back"));
  return isEcho ? { ...reading, facts: { ...reading.facts, provider_state: null } } : reading;
}

/** The claim that a waiting alert makes on its row; null when it does not pay. */
function claimOf(id: string, { listing: { pays }, detail }: Outcome<AlertDetail>): Claim | null {
  return pays && { id, state: "waiting", coveredAt: (detail.coverage ?? 0) + pays.minor };
}

function claimAgainst(alert: Alert, own: Payment | undefined, payments: Payment[], waiting: Claim | null) {
  // What a person has committed to is not made a duplicate by an alert that came to pay after it.
  if ((alert.settled || own) && alert.outcome?.code !== "DUPLICATE_ALERT") return null;
  // A duplicate that was resolved as paying has displaced its waiting first. That is no cause to reopen it.
  const displaced = alert.settled && own ? alert.outcome?.detail.duplicateOf : null;
  if (displaced?.state === "waiting") return displaced;
  const paid = payments.find((payment) => payment !== own);
  return paid ? ({ id: paid.key, state: "paid", coveredAt: paid.covered + paid.amount } satisfies Claim) : waiting;
}

function nextChange(now: number, deadline: number | null, entries: ChargeEntry[]): number | null {
  const moments = [...entries.map(({ postedAt }) => postedAt), ...(deadline === null ? [] : [deadline + 1])];
  const ahead = moments.filter((moment) => moment > now);
  return ahead.length > 0 ? Math.min(...ahead) : null;
}

export function* decideRows(stale: Alert[], shelf: AlertShelf): Iterable<Decided<AlertDetail>> {
  const { now } = shelf;
  for (const [rowId, together] of gather(shelf, stale)) {
    const payments = rowId === null ? [] : paymentsOnRow(shelf, rowId, together);
    const warning = rowId === null ? undefined : refundElsewhereOn(shelf, rowId, together);
    let waiting: Claim | null = null;
    for (const { alert, match, ledger } of together.sort((a, b) => compareText(a.alert.sequence, b.alert.sequence))) {
      const entries = rowId === null ? [] : ledger.entriesOf(rowId);
      const own = payments.find(({ key }) => key === alert.key);
      const unsent = own !== undefined && isUnsent(own, entries);
      const reading = own ? withoutEcho(alert.reading, unsent) : alert.reading;
      const committed = alert.settled || own !== undefined;
      const fixedAt = (committed ? alert.workedAt : null) ?? reading.facts.worked_at;
      const outcome = decideAlert({
        reading,
        match,
        now,
        fixedAt,
        ledger,
        policy: alert.policy,
        entries: own ? entriesBehind(own, entries, reading.facts.issued_at) : entries,
        claim: claimAgainst(alert, own, payments, waiting),
        overtaken: own
          ? unsent && newEntries(own, entries).some(isDispute)
          : alert.settled && alert.outcome?.code === "ALREADY_CHARGED_BACK",
      });
      if (warning && (outcome.listing.pays || own)) outcome.warnings.push(warning);
      if (!committed && rowId !== null) waiting ??= claimOf(alert.key, outcome);
      yield {
        entry: alert,
        outcome,
        place: { group: rowId, sequence: alert.sequence },
        staleAt: fixedAt === null ? nextChange(now, outcome.listing.deadline, entries) : null,
      };
    }
  }
}
