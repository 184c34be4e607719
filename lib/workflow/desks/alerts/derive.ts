// Decides stored alerts, each together with the others on its row.
import { storedLedger } from "@/db/ledger";
import { type Payment, paymentOf, paymentsOn } from "@/db/payments";
import type { ChargeEntry, Ledger } from "@/lib/core/ledger";
import { claimOf } from "@/lib/desks/alerts/decide";
import { decideAlert } from "@/lib/desks/alerts/decide/alert";
import type { Claim } from "@/lib/desks/alerts/decide/detail";
import { type Match, matchAlert } from "@/lib/desks/alerts/decide/match";
import { entriesBehind, followPayment } from "./follow-payment";
import type { AlertScope, DerivedAlert, HeldAlert } from "./types";

interface Matched {
  held: HeldAlert;
  match: Match;
}

/** The stale records, and every other on a row that one of them points at or has left, by row. */
function gather(scope: AlertScope, ledger: Ledger, stale: HeldAlert[]): Map<string | null, Matched[]> {
  const all = new Map(stale.map((held) => [held.id, held]));
  const seenRows = new Set<string>();
  const byRow = new Map<string | null, Matched[]>();
  // A Map's iterator also visits what is added while it runs.
  for (const held of all.values()) {
    const match = matchAlert(held.reading.facts, ledger, held.policy);
    const rowId = match.row?.id ?? null;
    const together = byRow.get(rowId) ?? [];
    byRow.set(rowId, together);
    together.push({ held, match });
    for (const row of [rowId, held.group, paymentOf(scope.context.store, held.id)?.chargeId]) {
      if (!row || seenRows.has(row)) continue;
      seenRows.add(row);
      for (const other of scope.group(row)) if (!all.has(other.id)) all.set(other.id, other);
    }
  }
  return byRow;
}

const paidClaim = ({ key, covered, amount }: Payment): Claim => ({
  id: key,
  state: "paid",
  coveredAt: covered + amount,
});

function nextChange(now: number, deadline: number | null, entries: ChargeEntry[]): number | null {
  const moments = [...entries.map(({ postedAt }) => postedAt), ...(deadline === null ? [] : [deadline + 1])];
  const ahead = moments.filter((moment) => moment > now);
  return ahead.length > 0 ? Math.min(...ahead) : null;
}

export function* deriveAlerts(scope: AlertScope, stale: HeldAlert[]): Iterable<DerivedAlert> {
  const { context, now } = scope;
  const { store, workspace } = context;
  const ledger = storedLedger(store, workspace.id);
  const ledgerEndsAt = ledger.endsAt();
  for (const [rowId, together] of gather(scope, ledger, stale)) {
    const entries = rowId === null ? [] : ledger.entriesOf(rowId);
    const payments = rowId === null ? [] : paymentsOn(store, workspace.id, rowId);
    let waiting: Claim | null = null;
    for (const { held, match } of together.sort((a, b) => (a.held.sequence < b.held.sequence ? -1 : 1))) {
      const { reading, policy } = held;
      const own = payments.find(({ recordId }) => recordId === held.id);
      const paid = payments.find((payment) => payment !== own);
      const committed = held.settled || own !== undefined;
      // What a person has committed to is not made a duplicate by an alert that came to pay after it.
      const heedsClaims = !committed || held.row.code === "DUPLICATE_ALERT";
      const fixedAt = (committed ? held.workedAt : null) ?? reading.facts.worked_at;
      const outcome = decideAlert({
        ...{ reading, match, now, fixedAt, ledgerEndsAt, policy },
        entries: own ? entriesBehind(own, entries, reading.facts.issued_at) : entries,
        claim: heedsClaims ? (paid ? paidClaim(paid) : waiting) : null,
      });
      if (!committed) waiting ??= claimOf(held.key, outcome);
      yield {
        held,
        outcome,
        place: { group: rowId, sequence: held.sequence },
        staleAt: fixedAt === null ? nextChange(now, outcome.listing.deadline, entries) : null,
        flag: own && followPayment(store, own, payments, entries, held.settled),
      };
    }
  }
}
