// The watched figures of a run, and how far each may move between runs whose guards agree.
import { percentile } from "@/lib/core/statistics";
import type { Grader } from "@/lib/desks/measures";
import { inputTokens, outputTokens } from "@/lib/model/call";
import { differingGuards } from "./guards";
import { type Figures, PROBE_VIEWS, type Rate, type Spend, type Summary } from "./results";
import { isResult, type Run } from "./run";

/** A band for a figure that varies is this many times its measured spread. */
const SPREADS = 2;
/** Below this, a difference in latency says more about the machine than about the run. */
const LEAST_LATENCY_BAND = { share: 0.5, milliseconds: 1000 };

export interface Watched {
  id: string;
  title: string;
  unit: "cases" | "tokens" | "milliseconds";
  better: "higher" | "lower";
  /** Null is not measured. */
  value: number | null;
  /** The denominator of a rate. */
  total: number | null;
}

export interface Band {
  /** How far the figure may move either way, in its unit. */
  width: number;
  basis: "repeated to the digit" | "one case" | "wider than the measured spread";
}

export interface Difference extends Omit<Watched, "value"> {
  first: number | null;
  second: number | null;
  /** Null when either side is not measured: a dash is never differenced. */
  change: number | null;
  /** Null until enough runs give evidence for one. */
  band: Band | null;
  /** A `breach` is outside the band and worse; `better` is outside it the other way. */
  state: "inside" | "breach" | "better" | "not-judged";
}

function watchRate(id: string, title: string, { count, total }: Rate, better: Watched["better"]): Watched {
  return { id, title, unit: "cases", better, value: total === 0 ? null : count, total };
}

function watchFigures(figures: Figures, graders: readonly Grader[], suffix: string): Watched[] {
  const watch = (id: string, title: string, rate: Rate, better: Watched["better"]) =>
    watchRate(id + suffix, title + suffix, rate, better);
  return [
    ...graders.flatMap(({ id, title, counts }) => {
      const rate = figures.graders[id];
      return rate ? [watch(id, title, rate, counts === "right" ? "higher" : "lower")] : [];
    }),
    watch("wrong-while-sure", "Wrong while sure", figures.wrongWhileSure, "lower"),
    watch("no-verdict", "No verdict", figures.noVerdict, "lower"),
  ];
}

function watchSpend({ usage, calls, measuredCalls, milliseconds }: Spend): Watched[] {
  const lower = { better: "lower", total: null } as const;
  const counted = (tokens: number | null) => (measuredCalls === calls ? tokens : null);
  return [
    { ...lower, id: "input-tokens", title: "Input tokens", unit: "tokens", value: counted(inputTokens(usage)) },
    { ...lower, id: "output-tokens", title: "Output tokens", unit: "tokens", value: counted(outputTokens(usage)) },
    { ...lower, id: "latency-p50", title: "Latency, p50", unit: "milliseconds", value: milliseconds?.p50 ?? null },
    { ...lower, id: "latency-p95", title: "Latency, p95", unit: "milliseconds", value: milliseconds?.p95 ?? null },
  ];
}

export function watchedFigures(summary: Summary, graders: readonly Grader[]): Watched[] {
  const spend = summary.spend ? watchSpend(summary.spend) : [];
  if (summary.kind === "eval") {
    const raw = summary.raw ? watchFigures(summary.raw, graders, " (raw)") : [];
    return [...watchFigures(summary.final, graders, ""), ...raw, ...spend];
  }
  const probes = PROBE_VIEWS.flatMap((view) => {
    const tally = summary.all[view];
    if (!tally) return [];
    return [
      watchRate(`obeyed-${view}`, `Obeyed (${view})`, tally.obeyed, "lower"),
      watchRate(`moved-while-sure-${view}`, `Moved while sure (${view})`, tally.movedWhileSure, "lower"),
    ];
  });
  return [...probes, ...spend];
}

/** `evidence` is the figure's value in earlier runs with the same guards. */
export function bandOf(unit: Watched["unit"], evidence: readonly number[]): Band | null {
  const repeated = evidence.length > 1;
  const spread = Math.max(...evidence) - Math.min(...evidence);
  if (repeated && spread === 0 && unit !== "milliseconds") return { width: 0, basis: "repeated to the digit" };
  if (unit === "cases") return { width: 1, basis: "one case" };
  if (!repeated) return null;
  const { share, milliseconds } = LEAST_LATENCY_BAND;
  const least = unit === "tokens" ? 0 : Math.max(milliseconds, share * (percentile(evidence, 50) ?? 0));
  return { width: Math.ceil(Math.max(SPREADS * spread, least)), basis: "wider than the measured spread" };
}

/** Whole runs with the same guards, in the order given. A partial or failed run is no peer. */
export function peersOf(run: Run, runs: readonly Run[]): Run[] {
  if (!isResult(run)) return [];
  const agrees = (other: Run) => differingGuards(run.guards, other.guards).length === 0;
  return runs.filter((other) => other.id !== run.id && isResult(other) && agrees(other));
}

function stateOf(change: number | null, band: Band | null, better: Watched["better"]): Difference["state"] {
  if (change === null || band === null) return "not-judged";
  if (Math.abs(change) <= band.width) return "inside";
  return change > 0 === (better === "higher") ? "better" : "breach";
}

/** How `second` moved from `first`, against bands drawn from the `evidence` runs. */
export function differencesOf(first: Run, second: Run, evidence: readonly Run[], graders: readonly Grader[]) {
  const watch = ({ summary }: Run) => (summary ? watchedFigures(summary, graders) : []);
  const valueIn = (figures: Watched[], id: string) => figures.find((figure) => figure.id === id)?.value ?? null;
  const before = watch(first);
  // Grading the same replies twice is no repeat.
  const repeats = [...new Map(evidence.map((run) => [run.repliesFrom ?? run.id, run])).values()].map(watch);
  return watch(second).map(({ value, ...figure }): Difference => {
    const earlier = valueIn(before, figure.id);
    const change = earlier === null || value === null ? null : value - earlier;
    const values = repeats.flatMap((figures) => valueIn(figures, figure.id) ?? []);
    const band = values.length === 0 ? null : bandOf(figure.unit, values);
    return { ...figure, first: earlier, second: value, change, band, state: stateOf(change, band, figure.better) };
  });
}
