// The figures as a table, for the terminal and the manual.
import { readFileSync, writeFileSync } from "node:fs";
import type { Benchmark } from "@/lib/report/benchmark";
import type { Figure } from "./measure";

const MANUAL = "docs/performance.md";
const GENERATED = /(?<=<!-- figures -->\n)[^]*(?=<!-- end of figures -->)/;

export function markdownTable(figures: Figure[]): string {
  const rows = figures.map(({ work, size, value, unit, baseline, target, met }) => {
    const show = (number: number) => `${number.toLocaleString("en-US")} ${unit}`;
    const against = baseline ? `${show(baseline.value)}: ${baseline.name}` : "";
    return [work, size, show(value), against, target, met === null ? "" : met ? "met" : "**missed**"];
  });
  const header = ["Work", "Size", "Measured", "Baseline", "Target", "Result"];
  return [header, ["---", "---", "---:", "---", "---", "---"], ...rows]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

export function rewriteManual({ measuredAt, hardware, figures }: Benchmark): void {
  const text = `\nMeasured on ${measuredAt}, on ${hardware}.\n\n<!-- prettier-ignore -->\n${markdownTable(figures)}\n\n`;
  writeFileSync(MANUAL, readFileSync(MANUAL, "utf8").replace(GENERATED, text));
}
