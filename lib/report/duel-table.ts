// Each paid arm against the free rules, in a table.
import { whyNoVerdict } from "@/lib/evals/contest";
import type { PairedTest } from "@/lib/evals/paired";
import { standingsSource } from "./arm-tables";
import type { TableBlock, Value } from "./blocks";
import { badge, figureColumns, link, showP } from "./cells";
import { type Duel, FINDINGS } from "./duel";
import { costCell } from "./prices";
import type { Report } from "./report";
import { armCell, notRun } from "./sources";

/** The paired test on which its finding turns. */
function testBehind({ finding, test, p, risk, riskP, load, loadP }: Duel): [string, PairedTest, number] {
  if (finding === "safer" || finding === "riskier") return ["safe", risk, riskP];
  const onlyLoadDiffers = test.onlyFirst.length + test.onlySecond.length === 0;
  return finding === "lighter" || onlyLoadDiffers ? ["sure", load, loadP] : ["right", test, p];
}

/** `described` says what each arm is, for a reader who meets them here first. */
export function duelTable(report: Report, duels: Duel[], title: string, { described = false } = {}): TableBlock {
  const { paths } = report;
  const rows = duels.map((duel) => {
    const { run, rulesRun, rules, model, test, finding, grading } = duel;
    const against = (figure: keyof typeof model, only: string): Value => ({
      ...link(
        `${model[figure]}/${test.cases}`,
        paths.run(run.id, { only, grading: grading === "raw" ? grading : undefined }),
      ),
      sort: model[figure],
      hint: `rules ${rules[figure]}/${test.cases}`,
    });
    const untold = whyNoVerdict(run);
    const head = armCell(report, duel);
    const riskier = model.wrongWhileSure > rules.wrongWhileSure;
    const [on, tested, p] = testBehind(duel);
    const { onlyFirst, onlySecond } = (p > tested.p && tested.byCluster) || tested;
    const split = `${on}: won ${onlySecond.length}, lost ${onlyFirst.length}${p > tested.p ? "\nby cluster" : ""}`;
    return [
      {
        ...head,
        hint: [described && duel.arm.description, grading === "raw" && "With the model first", head.hint]
          .filter(Boolean)
          .join("\n"),
      },
      { ...badge(FINDINGS[finding].label, FINDINGS[finding].tone), hint: untold ? `It ${untold}.` : undefined },
      against("right", "misses"),
      { ...against("wrongWhileSure", "sure-misses"), tone: riskier ? "bad" : undefined } satisfies Value,
      against("handedOver", "handed-over"),
      { ...link(showP(p), paths.compare(rulesRun.id, run.id)), hint: split, sort: p },
      costCell(run, 1000, paths.step("cost", { corpus: String(run.corpus.id) })),
    ];
  });
  const figures = figureColumns("Right", "Wrong while sure", "Left unsure", "Paired test", "Cost per 1,000");
  return {
    kind: "table",
    title,
    description: "Each paid arm against the free rules, on the cases that both answered.",
    columns: ["Arm", "Finding", ...figures],
    rows,
    empty: notRun(report, "model-read"),
    source: standingsSource(report, duels),
  };
}
