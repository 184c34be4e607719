// Figures of two runs side by side, against their bands.
import type { Difference } from "@/lib/evals/bands";
import type { Run } from "@/lib/evals/run";
import { printTable } from "../terminal";

export function say(line: string): void {
  process.stdout.write(`${line}\n`);
}

export function printDifferences(differences: Difference[], first: Run, second: Run): void {
  const show = (value: number | null) => value?.toLocaleString("en-US") ?? "–";
  printTable(
    ["Figure", first.id, second.id, "Change", "Band", "State"],
    differences.map(({ title, unit, band, state, ...values }) => [
      unit === "milliseconds" ? `${title} (ms)` : title,
      ...[values.first, values.second, values.change].map(show),
      band ? `±${show(band.width)}, ${band.basis}` : "–",
      state,
    ]),
  );
}
