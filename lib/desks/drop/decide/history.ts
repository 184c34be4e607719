// All that rules C-3 and C-4 need of a bank's past, in a size that does not grow with it.
import { z } from "zod";
import { directionOf, directionSchema, type Position } from "./position";

export const historySchema = z.object({
  /** The material sessions while they all have one sign; null before the first, `broken` after a reversal. */
  run: z.union([z.object({ direction: directionSchema, length: z.int() }), z.literal("broken")]).nullable(),
  /** The first two teams of each kind, since a third changes no answer. */
  materialTeams: z.array(z.string()),
  tieTeams: z.array(z.string()),
});
export type History = z.infer<typeof historySchema>;

export const NO_HISTORY: History = { run: null, materialTeams: [], tieTeams: [] };

function including(teams: string[], team: string): string[] {
  return teams.length === 2 || teams.includes(team) ? teams : [...teams, team].sort();
}

export function extendHistory(
  history: History,
  { material, variance }: Pick<Position, "material" | "variance">,
  team: string,
): History {
  if (!material) return { ...history, tieTeams: including(history.tieTeams, team) };
  const length = runBehind(history, variance);
  const run = history.run === null || length > 0 ? { direction: directionOf(variance), length: length + 1 } : "broken";
  return { ...history, run, materialTeams: including(history.materialTeams, team) };
}

/** How many earlier material sessions there are, when every one has this variance's sign; else 0. */
export function runBehind({ run }: History, variance: number): number {
  return run !== null && run !== "broken" && run.direction === directionOf(variance) ? run.length : 0;
}

export function followsTeam({ materialTeams, tieTeams }: History, team: string): boolean {
  return materialTeams.length === 1 && materialTeams[0] === team && tieTeams.some((other) => other !== team);
}
