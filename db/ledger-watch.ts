// A stored ledger that notes what it is asked.
import type { Ledger, Likeness } from "@/lib/core/ledger";
import type { RowIndex } from "@/lib/intake/ledger/row";
import { ledgerOver } from "@/lib/intake/ledger/view";
import { type Need, TOKENS } from "./needs";

export function watchedLedger(index: RowIndex): { ledger: Ledger; needs(): Need[] } {
  const [values, needs] = [new Set<string>(), new Map<string, Need>()];
  function note<Found>(found: Found, token: string, high = 0, low = high, least = 0, most = 0): Found {
    const [, , from = low, below = least, above = most] = needs.get(`${high} ${token}`) ?? [];
    needs.set(`${high} ${token}`, [token, high, Math.min(from, low), Math.min(below, least), Math.max(above, most)]);
    return found;
  }
  function asked(value: string): string {
    values.add(value);
    return value;
  }
  const like = <Found>(found: Found, token: string, { from, until, least, most }: Likeness) =>
    note(found, token, until, from, least, most);
  const ledger = ledgerOver({
    ...index,
    byKey: (key, value) => index.byKey(key, asked(value)),
    chargesOn: (days, key, value) => index.chargesOn(days, key, asked(value)),
    chargesLike: (days, likeness, ...rest) => like(index.chargesLike(days, likeness, ...rest), TOKENS.amount, likeness),
    countLike(days, likeness, limit) {
      const count = index.countLike(days, likeness, limit);
      return like(count, count < limit ? TOKENS.amount : TOKENS.crowd, likeness);
    },
    filesOf: (sequence) => note(index.filesOf(sequence), TOKENS.row, sequence),
    descriptors: () => note(index.descriptors(), TOKENS.descriptors),
  });
  return {
    ledger: { ...ledger, reaches: (instant) => note(ledger.reaches(instant), TOKENS.end, instant) },
    needs: () => [...[...values].map((value): Need => [`=${value}`, 0, 0, 0, 0]), ...needs.values()],
  };
}
