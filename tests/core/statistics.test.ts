import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { mcnemarExact, percentile, wilson } from "@/lib/core/statistics";

describe("McNemar's exact test", () => {
  it("gives 0.0063 for 11 against 1, which is 2 × 13 / 4096", () => {
    expect(mcnemarExact(11, 1)).toBeCloseTo(26 / 4096, 12);
    expect(mcnemarExact(11, 1).toFixed(4)).toBe("0.0063");
  });

  it("finds nothing in a tie, or where no case differs", () => {
    expect([mcnemarExact(0, 0), mcnemarExact(7, 7)]).toEqual([1, 1]);
  });

  it("needs six cases all one way to pass 0.05", () => {
    expect(mcnemarExact(5, 0)).toBeCloseTo(1 / 16, 12);
    expect(mcnemarExact(0, 6)).toBeCloseTo(1 / 32, 12);
  });

  it("agrees with whole-number arithmetic, also where 2 to the n is beyond a float", () => {
    const exact = (a, b) => {
      const n = BigInt(a + b);
      let [term, tail] = [1n, 1n];
      for (let k = 1n; k <= BigInt(Math.min(a, b)); k++) tail += term = (term * (n - k + 1n)) / k;
      return Math.min(1, Number((2n * tail * 10n ** 15n) / 2n ** n) / 1e15);
    };
    fc.assert(
      fc.property(fc.nat(2000), fc.nat(80), (a, gap) => {
        expect(mcnemarExact(a + gap, a)).toBeCloseTo(exact(a + gap, a), 8);
      }),
    );
  });
});

describe("the Wilson interval", () => {
  it("has ends at which the score test is exactly 1.96 standard errors away", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 500 }), fc.integer({ min: 1, max: 500 }), (count, others) => {
        const total = count + others;
        const { low, high } = wilson({ count, total });
        const score = (share) => (count / total - share) / Math.sqrt((share * (1 - share)) / total);
        expect(score(low)).toBeCloseTo(1.96, 3);
        expect(score(high)).toBeCloseTo(-1.96, 3);
      }),
    );
  });

  it("reaches 0 and 1 exactly, and does not exist without a denominator", () => {
    expect(wilson({ count: 0, total: 60 })).toEqual({ low: 0, high: expect.closeTo(3.8415 / 63.8415, 5) });
    expect(wilson({ count: 60, total: 60 }).high).toBe(1);
    expect(wilson({ count: 0, total: 0 })).toBeNull();
  });
});

it("takes a percentile by nearest rank", () => {
  const values = [100, 9, 20, 3];
  expect([0, 50, 51, 95].map((percent) => percentile(values, percent))).toEqual([3, 9, 20, 100]);
  expect(percentile([], 50)).toBeNull();
});
