// Intervals, the paired test and percentiles.

const Z_95 = 1.959963984540054;

/** The 95 % Wilson score interval of a share. Null when there is no denominator. */
export function wilson({ count, total }: { count: number; total: number }): { low: number; high: number } | null {
  if (total === 0) return null;
  const z2 = Z_95 ** 2;
  const centre = (count + z2 / 2) / (total + z2);
  const half = (Z_95 * Math.sqrt((count * (total - count)) / total + z2 / 4)) / (total + z2);
  return { low: count === 0 ? 0 : centre - half, high: count === total ? 1 : centre + half };
}

/** McNemar's exact two-sided p, from the cases that only the first, and only the second, got right. */
export function mcnemarExact(onlyFirst: number, onlySecond: number): number {
  const differing = onlyFirst + onlySecond;
  // In logarithms, since 2 to the power of a few thousand cases is beyond a float.
  let logTerm = -differing * Math.LN2;
  let tail = Math.exp(logTerm);
  for (let wins = 1; wins <= Math.min(onlyFirst, onlySecond); wins++) {
    logTerm += Math.log((differing - wins + 1) / wins);
    tail += Math.exp(logTerm);
  }
  return Math.min(1, 2 * tail);
}

/** The nearest-rank percentile, which is always one of the values. Null when there are none. */
export function percentile(values: readonly number[], percent: number): number | null {
  const rank = Math.max(1, Math.ceil((percent * values.length) / 100));
  return values.toSorted((a, b) => a - b)[rank - 1] ?? null;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
