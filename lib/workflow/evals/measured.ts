// A desk with everything that the evals need of it.
import { UsageError } from "@/lib/core/problem";
import { MEASURES } from "@/lib/desks/measures-registry";
import { MODEL_READERS } from "@/lib/desks/reader-registry";
import { DESKS } from "@/lib/desks/registry";
import type { MeasuredDesk } from "@/lib/evals/bench";

export const MEASURED_DESKS: readonly MeasuredDesk[] = DESKS.flatMap((desk) => {
  const [reader, measures] = [MODEL_READERS[desk.name], MEASURES[desk.name]];
  return reader && measures ? [{ desk, reader, measures }] : [];
});

export function measuredDesk(name: string): MeasuredDesk {
  const found = MEASURED_DESKS.find(({ desk }) => desk.name === name);
  if (found) return found;
  const names = MEASURED_DESKS.map(({ desk }) => desk.name).join(", ");
  throw new UsageError(`There is no desk "${name}". The desks are ${names}.`);
}
