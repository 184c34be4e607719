// Writes a run, and what grading it found.
import { randomBytes } from "node:crypto";
import { insertRun, replaceResults, type ResultRow, type RunRow, updateRun } from "@/db/runs";
import type { Result } from "@/lib/evals/results";
import type { RunBody } from "@/lib/evals/run";
import type { Graded } from "@/lib/evals/trial";
import { type Context, deskKey } from "../context";

export function newRunId(desk: string, { kind, arm }: Pick<RunBody, "kind" | "arm">): string {
  return [desk, ...(kind === "probe" ? [kind] : []), arm, randomBytes(3).toString("hex")].join("-");
}

/** Gives the run's number in the store. */
export function createRun(context: Context, desk: string, id: string, body: RunBody): number {
  const row = { ...deskKey(context, desk), id, corpusId: body.corpus.id, body: JSON.stringify(body) };
  return insertRun(context.store, { ...row, status: "queued" });
}

function toRow(result: Result): ResultRow {
  const row = { caseId: result.id, body: JSON.stringify(result) };
  if ("final" in result) {
    return { ...row, cluster: result.cluster, final: result.final.correct, raw: result.raw?.correct ?? null };
  }
  const { raw, rechecked, rules } = result.effects;
  return { ...row, cluster: null, final: !(rechecked ?? rules)?.moved, raw: raw ? !raw.moved : null };
}

export function saveGraded({ store }: Context, number: number, graded: Graded, columns: Partial<RunRow>): void {
  const rows = graded.results.map(toRow);
  store.write(() => {
    replaceResults(store, number, rows);
    updateRun(store, number, { ...columns, pid: null, summary: JSON.stringify(graded.summary) });
  });
}
