// A month's bill, worked out from measured tokens and a planner's assumptions.
import { projectDollars, type RateCard } from "@/lib/evals/cost";
import type { Bar, Basis } from "./blocks";
import { showCost } from "./cells";

/** Shares run from 0 to 1. */
export interface Workload {
  documents: number;
  sent: number;
  cached: number;
  ledgerRows: number;
}

export function asMeasured({ sent, cached, ledger }: Basis, documents: number): Workload {
  return { documents, sent: sent.count / sent.total, cached, ledgerRows: ledger?.rows ?? 0 };
}

/** A ledger slice is taken to grow in step with the ledger, and is never cached. */
export function monthOf({ input, output, ledger }: Basis, workload: Workload, card: RateCard) {
  const { documents, sent, cached, ledgerRows } = workload;
  const calls = documents * sent;
  const rest = input - (ledger?.tokens ?? 0);
  const slice = ledger ? (ledger.tokens * ledgerRows) / ledger.rows : 0;
  const cacheRead = Math.min(rest, input * cached);
  const usage = {
    input: calls * (rest - cacheRead + slice),
    cacheRead: calls * cacheRead,
    cacheWrite: null,
    output: calls * output,
    reasoning: null,
  };
  return { calls, inputEach: rest + slice, dollars: projectDollars(usage, card) ?? Number.NaN };
}

/** A bar for each rate card. Its whisker reaches the bill with nothing cached. */
export function monthBars(basis: Basis, workload: Workload): Bar[] {
  return basis.cards.map((card) => {
    const { dollars } = monthOf(basis, workload, card);
    const uncached = monthOf(basis, { ...workload, cached: 0 }, card).dollars;
    return { label: card.title, values: [dollars], interval: [dollars, uncached], text: showCost(dollars) };
  });
}
