// What a measure is given, and what it gives back.
import type { Benchmark } from "@/lib/report/benchmark";

export type Figure = Benchmark["figures"][number];

export interface Bench {
  /** A folder that is removed afterwards. */
  scratch: string;
  /** A stated size, or a tenth of it. */
  sized(count: number): number;
  promptfoo: string | undefined;
}

export type Measure = (bench: Bench) => Promise<Figure[]>;

export function within(times: number, value: number, name: string, baseline: number) {
  const target = `at most ${times} times the baseline`;
  return { value, baseline: { name, value: baseline }, target, met: value <= times * baseline };
}
