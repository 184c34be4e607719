// Each paid arm against the free rules, in a table.
import { standingsSource } from "./arm-tables";
import type { TableBlock, Value } from "./blocks";
import { badge, figureColumns, link, showP } from "./cells";
import { type Duel, FINDINGS } from "./duel";
import { costCell } from "./prices";
import type { Report } from "./report";
import { armCell, notRun } from "./sources";

/** `described` says what each arm is, for a reader who meets them here first. */
export function duelTable(report: Report, duels: Duel[], title: string, { described = false } = {}): TableBlock {
  const { paths } = report;
  const rows = duels.map((duel) => {
    const { run, rulesRun, rules, model, test, finding } = duel;
    const against = (figure: keyof typeof model, only: string): Value => ({
      ...link(`${model[figure]}/${test.cases}`, paths.run(run.id, { only })),
      sort: model[figure],
      hint: `rules ${rules[figure]}/${test.cases}`,
    });
    const head = armCell(report, duel);
    const riskier = model.wrongWhileSure > rules.wrongWhileSure;
    const { onlyFirst, onlySecond } = (duel.p > test.p && test.byCluster) || test;
    const split = `won ${onlySecond.length}, lost ${onlyFirst.length}${duel.p > test.p ? "\nby cluster" : ""}`;
    return [
      { ...head, hint: [described && duel.arm.description, head.hint].filter(Boolean).join("\n") },
      badge(FINDINGS[finding].label, FINDINGS[finding].tone),
      against("right", "misses"),
      { ...against("wrongWhileSure", "sure-misses"), tone: riskier ? "bad" : undefined } satisfies Value,
      against("handedOver", "handed-over"),
      { ...link(showP(duel.p), paths.compare(rulesRun.id, run.id)), hint: split, sort: duel.p },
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
