// Two runs: which is better, differences against bands where every guard agrees, and otherwise the guards that block them.
import { capitalised, counted } from "@/lib/core/words";
import { canPair, whichIsBetter, whyIncomparable } from "@/lib/evals/contest";
import { guardDifferences } from "@/lib/evals/guards";
import { pairedTest, type PairedTest } from "@/lib/evals/paired";
import type { Run } from "@/lib/evals/run";
import { bandTable } from "../band-table";
import type { Block, Lead, ReportPage } from "../blocks";
import { code, link, rateCell, showP } from "../cells";
import { comparePicker } from "../history";
import { type Report, runNamed } from "../report";
import { runLabel, runSource } from "../sources";

function pairedBlocks(report: Report, first: Run, second: Run, test: PairedTest): Block[] {
  const right = (run: Run, count: number) => ({
    label: `${run === first ? "First" : "Second"}: ${runLabel(report, run)}`,
    value: rateCell({ count, total: test.cases }, report.paths.run(run.id, { only: "misses" })),
  });
  const significance = (
    label: string,
    { p, onlyFirst, onlySecond }: Pick<PairedTest, "p" | "onlyFirst" | "onlySecond">,
  ) => ({
    label,
    value: { text: showP(p), hint: `${onlyFirst.length} for the first, ${onlySecond.length} for the second` },
  });
  const rowsOf = (ids: string[], winner: Run, loser: Run) =>
    ids.map((id) => [
      code(id),
      link(winner.id, report.paths.case(winner.id, id)),
      link(loser.id, report.paths.case(loser.id, id)),
    ]);
  return [
    {
      kind: "figures",
      figures: [
        right(first, test.firstCorrect),
        right(second, test.secondCorrect),
        significance("McNemar's exact test", test),
        ...(test.byCluster ? [significance(`By cluster, of ${test.byCluster.clusters}`, test.byCluster)] : []),
      ],
    },
    {
      kind: "table",
      browse: true,
      title: "Cases that only one run got right",
      columns: ["Case", "Right in", "Missed in"],
      rows: [...rowsOf(test.onlyFirst, first, second), ...rowsOf(test.onlySecond, second, first)],
      empty: "There is none: they got the same cases right.",
    },
  ];
}

function comparison(report: Report, first: Run, second: Run): { lead: Lead; blocks: Block[] } {
  const guards = guardDifferences(first.guards, second.guards);
  const differences = report.differences(first, second);
  const source = runSource(report, first, second);
  const test = canPair(first, second) ? pairedTest(report.marks(first, "final"), report.marks(second, "final")) : null;
  const paired = test && test.cases > 0 ? pairedBlocks(report, first, second, test) : [];
  const marks = (run: Run) => report.marks(run, "final");
  const text =
    whyIncomparable(first, second) ?? whichIsBetter(["The first run", "The second run"], marks(first), marks(second));
  const [answer = "", ...rest] = text.split(": ");
  const lead: Lead = {
    label: "Which run is better?",
    value: { text: answer },
    sentence: { text: capitalised(rest.join(": ")) },
    source,
  };
  if (differences) {
    const breaches = differences.filter(({ state }) => state === "breach").length;
    const description = `Every guard agrees. The second run breaches ${breaches === 0 ? "no band" : counted(breaches, "band")}.`;
    return {
      lead,
      blocks: [{ ...bandTable("Differences against bands", differences, source), description }, ...paired],
    };
  }

  const reasons = [
    guards.length > 0 &&
      `Differences against bands are blocked, because these guards differ: ${guards.map(({ guard }) => guard).join(", ")}.`,
    paired.length > 0 &&
      "They share a corpus, key, policy and grader, so the paired test holds, with the rest as what was varied.",
  ];
  const table: Block = {
    kind: "table",
    title: "Guards that differ",
    description: reasons.filter(Boolean).join(" "),
    columns: ["Guard", first.id, second.id],
    rows: guards.map((each) => [each.guard, { text: each.first }, { text: each.second }]),
    empty: "None.",
  };
  const diffs = guards.flatMap(({ guard, diff }): Block[] =>
    diff ? [{ kind: "text", form: "diff", title: `How the ${guard} differs`, text: diff }] : [],
  );
  return { lead, blocks: [...paired, table, ...diffs] };
}

export function comparePage(report: Report): ReportPage {
  const [first, second] = [runNamed(report, report.query.first), runNamed(report, report.query.second)];
  const page = { title: "Compare two runs", trail: [link("Run history", report.paths.step("guardrails"))] };
  const picker = report.runs.length > 1 ? [comparePicker(report, first, second)] : [];
  if (!first || !second || first === second) {
    const text = `Choose two different runs of this desk. It has ${report.runs.length}.`;
    return { ...page, blocks: [{ kind: "notice", tone: "neutral", title: "Nothing to compare yet", text }, ...picker] };
  }
  const { lead, blocks } = comparison(report, first, second);
  return { ...page, lead, blocks: [...picker, ...blocks] };
}
