import { Socket } from "node:net";
import { expect, it, onTestFinished, vi } from "vitest";
import { sum } from "@/lib/core/statistics";
import { armsOf } from "@/lib/evals/arms";
import { inputTokens } from "@/lib/model/call";
import { bandCheck, compareRuns } from "@/lib/workflow/evals/compare";
import { listCorpora } from "@/lib/workflow/evals/corpora";
import { MEASURED_DESKS } from "@/lib/workflow/evals/measured";
import { runFromReplies } from "@/lib/workflow/evals/regrade";
import { listRuns } from "@/lib/workflow/evals/runs";
import { loadShippedEvals } from "@/lib/workflow/evals/shipped";
import { contextIn, freshContext } from "../support/context";

const figuresOf = ({ guards, scope, summary: { stageMilliseconds: _timing, ...figures } }) => ({
  guards,
  scope,
  figures,
});

it.each(MEASURED_DESKS.map((measured) => [measured.desk.name, measured]))(
  "grades the shipped %s runs to the same digits each time, with no network",
  async (desk, measured) => {
    const connect = vi.spyOn(Socket.prototype, "connect").mockImplementation(() => {
      throw new Error("Grading opened a connection.");
    });
    onTestFinished(() => connect.mockRestore());
    const context = contextIn(freshContext().store, "sample");
    await loadShippedEvals(context, [measured]);
    const runs = listRuns(context, desk);
    await loadShippedEvals(context, [measured]);
    expect(listRuns(context, desk)).toHaveLength(runs.length);
    expect(listCorpora(context, desk).map(({ name, gate }) => [name, gate.faults])).toEqual([
      ["frozen-2", []],
      ["frozen", []],
      ["independent", []],
      ["sample", []],
    ]);

    const evals = runs.filter(({ kind }) => kind === "eval");
    expect(new Set(evals.map(({ arm }) => arm))).toEqual(new Set(armsOf(measured.measures).map(({ id }) => id)));
    for (const { summary } of evals) {
      const { correct, buckets } = summary.final;
      expect(sum(Object.values(buckets))).toBe(correct.total - correct.count);
    }

    const recorded = runs.filter(({ model }) => model);
    expect(recorded.some(({ kind }) => kind === "probe")).toBe(true);
    for (const run of recorded) {
      const { spend, cases } = run.summary;
      // More would mean that a prompt has changed, and that its runs need recording again.
      expect(run.scope.unanswered.length, run.id).toBeLessThanOrEqual(cases / 10);
      if (spend.calls > 0) expect(sum(Object.values(spend.parts.tokens))).toBe(inputTokens(spend.usage));
      expect(figuresOf(await runFromReplies(context, run, run.arm)), run.id).toEqual(figuresOf(run));
    }

    const repeat = evals.find((run) => !run.repliesFrom && bandCheck(run, runs));
    expect(repeat, "a comparable pair").toBeDefined();
    const elsewhere = evals.find(({ corpus }) => corpus.id !== repeat.corpus.id);
    expect(compareRuns(context, repeat, elsewhere)).toMatchObject({ differences: null, paired: null });
    expect(connect).not.toHaveBeenCalled();
  },
);
