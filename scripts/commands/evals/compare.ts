// `tieout compare`: the paired test and the differences, or the guards that block them.
import { z } from "zod";
import { PAIRING_GUARDS } from "@/lib/evals/guards";
import { type PairedTest, showP } from "@/lib/evals/paired";
import type { Run } from "@/lib/evals/run";
import { type Comparison, compareRuns } from "@/lib/workflow/evals/compare";
import { runById } from "@/lib/workflow/evals/runs";
import { commonOptionsSchema, openContext, parseOptions, printTable, tell } from "../terminal";
import { printDifferences, say } from "./print-differences";

const optionsSchema = commonOptionsSchema.extend({ raw: z.boolean().default(false), json: z.boolean().default(false) });
const MOST_LISTED = 12;

function printPaired(test: PairedTest, first: Run, second: Run): void {
  const { cases, onlyFirst, onlySecond, byCluster } = test;
  const row = ({ id }: Run, right: number, only: string[]) => {
    const listed = only.slice(0, MOST_LISTED).join(", ") + (only.length > MOST_LISTED ? ", …" : "");
    return [id, `${right}/${cases}`, String(only.length), listed];
  };
  printTable(
    ["Run", "Right", "Only this one right", "Cases"],
    [row(first, test.firstCorrect, onlyFirst), row(second, test.secondCorrect, onlySecond)],
  );
  say(`McNemar's exact two-sided test, ${onlyFirst.length} against ${onlySecond.length}: ${showP(test.p)}`);
  if (!byCluster) return;
  const tally = `${byCluster.onlyFirst.length} against ${byCluster.onlySecond.length}`;
  say(`With each of ${byCluster.clusters} clusters as one case, ${tally}: ${showP(byCluster.p)}`);
}

function whyBlocked({ guards, partial }: Comparison, runs: Run[]): string {
  if (partial.length > 0) return `a partial run is no peer of a whole one (${partial.join(", ")})`;
  const probed = runs.some(({ kind }) => kind === "probe");
  const blocking = guards.map(({ guard }) => guard).filter((guard) => probed || PAIRING_GUARDS.includes(guard));
  return blocking.length > 0 ? `these guards differ: ${blocking.join(", ")}` : "the runs share no scored case";
}

function printComparison({ guards, differences, paired, verdict }: Comparison, first: Run, second: Run): void {
  say(`${verdict}\n`);
  if (paired) printPaired(paired, first, second);
  if (paired && (differences || guards.length > 0)) say("");
  if (differences) printDifferences(differences, first, second);
  if (guards.length === 0) return;
  say(paired ? "Varied, so differences against bands are blocked:" : "Blocked. These guards differ:");
  printTable(
    ["Guard", first.id, second.id],
    guards.map((each) => [each.guard, each.first, each.second]),
  );
  // Another arm has another prompt as a matter of course.
  const diffs = guards.filter(({ guard, diff }) => diff && (guard !== "prompt" || first.arm === second.arm));
  for (const { guard, diff } of diffs) say(`\n${guard}:\n${diff}`);
}

export async function compareCommand(firstId: string, secondId: string, given: unknown): Promise<void> {
  const { workspace, raw, json } = parseOptions(optionsSchema, given);
  const context = await openContext(workspace);
  const [first, second] = [runById(context, firstId), runById(context, secondId)];
  const comparison = compareRuns(context, first, second, raw ? "raw" : "final");
  const blocked = !comparison.paired && !comparison.differences;
  if (json) say(JSON.stringify({ first: first.id, second: second.id, blocked, ...comparison }));
  else printComparison(comparison, first, second);
  if (!blocked) return;
  tell(`blocked: ${whyBlocked(comparison, [first, second])}`);
  process.exitCode = 1;
}
