// The colours of charts, and the props that give Recharts' parts the dashboard's look.
import type { Tone } from "@/components/ui/tone";

const SERIES_COUNT = 6;

export function seriesColour(index: number): string {
  return `var(--color-series-${(index % SERIES_COUNT) + 1})`;
}

export function toneColour(tone: Tone): string {
  return `var(--color-${tone === "neutral" ? "muted" : tone})`;
}

export const GRID = { stroke: "var(--color-line)", vertical: false };

export const AXIS = {
  stroke: "var(--color-line-strong)",
  tickLine: false,
  tick: { fill: "var(--color-muted)", fontSize: 11 },
};

export const TOOLTIP = {
  isAnimationActive: false,
  cursor: { stroke: "var(--color-line-strong)", fill: "var(--color-hover)", fillOpacity: 0.5 },
  itemStyle: { color: "var(--color-ink)", padding: 0 },
  contentStyle: {
    background: "var(--color-surface)",
    border: "1px solid var(--color-line-strong)",
    borderRadius: 6,
    padding: "6px 10px",
    fontSize: 12,
  },
};
