// Turns a bank's sessions into the points that its two charts draw.
import { decimalsOf } from "@/lib/core/money";
import type { SessionSummary } from "@/lib/workflow/desks/drop/banks";

export interface Point {
  date: string;
  team: string;
  /** In whole units of the currency, for drawing only. Null when the count was incomplete. */
  variance: number | null;
  band: number | null;
  /** Each chart's larger sum as a share of its limit, negative when short. */
  bankSum: number | null;
  teamSum: number | null;
}

export function pointsOf(sessions: readonly SessionSummary[]): Point[] {
  return sessions.map(({ date, team, position, pressure, currency }) => {
    const unit = 10 ** decimalsOf(currency);
    const sum = (scope: "bank" | "team") => {
      const [largest] = pressure.filter((one) => one.scope === scope).sort((a, b) => b.value - a.value);
      return largest ? largest.value * (largest.direction === "short" ? -1 : 1) : 0;
    };
    return {
      date,
      team: team ?? "Unknown",
      variance: position && position.variance / unit,
      band: position && position.band / unit,
      bankSum: position && sum("bank"),
      teamSum: position && sum("team"),
    };
  });
}

/** In name order, so that a team keeps its colour from one record to the next. */
export const teamsOf = (points: readonly Point[]) => [...new Set(points.map(({ team }) => team))].sort();

export const dayAndMonth = (date: string) =>
  new Date(date).toLocaleDateString("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });
