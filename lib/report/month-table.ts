// The report's first screen under its answer: what a month costs each way, and the figures that it rests on.
import { assumed, ASSUMPTION_NAMES, ASSUMPTIONS } from "./assumptions";
import type { Block, Prose, Value } from "./blocks";
import { figureColumns, quiet, showCost, showCount, showDollarsWhole } from "./cells";
import { type Duel, verdictDuel } from "./duel";
import { priceEach } from "./prices";
import { type EvalRun, type Report, rulesRun } from "./report";
import { type Figures, modelBill, type Month, monthByHand, monthOfReader, type Saving, savingOf } from "./worth";

export const figuresOf =
  ({ given, timed }: Report): Figures =>
  (name) =>
    assumed(name, given, timed()).value;

/** Calls that have no price add nothing, and the table says so. */
const billOf = (report: Report, { run }: Duel) => modelBill(figuresOf(report), priceEach(run) ?? [0, 0]);

export const savingBy = (report: Report, duel: Duel) => savingOf(figuresOf(report), duel, billOf(report, duel));

export const howUsed = ({ arm }: Duel) =>
  arm.answers === "reading-prompt" && arm.onlyUnsure ? "where the rules are unsure" : "on every document";

function breakEven({ mostPrice, leastVolume, oneWrongIn }: Saving): string {
  if (mostPrice === null && leastVolume === null)
    return "Break-even: none. It would not pay even if its calls were free.";
  const limits = [
    mostPrice !== null && `its calls cost less than ${showCost(mostPrice)} for 1,000 documents`,
    leastVolume ? `there are at least ${showCount(leastVolume)} documents a month` : null,
    oneWrongIn !== null && `it makes fewer than 1 record in ${showCount(oneWrongIn)} wrong while sure`,
  ];
  return `Break-even: the model pays while ${limits.filter(Boolean).join(", and ")}.`;
}

function priceHint(run: EvalRun): string {
  if (priceEach(run) === null) return "calls unpriced";
  return run.rateCards.own ? "at its own prices" : "at the dearest\nhosted price";
}

function row(head: Value, { people, wrong, model, total }: Month, hints: (string | undefined)[] = []): Prose[] {
  const parts = [people, wrong, model].map((dollars, at) => ({ text: showDollarsWhole(dollars), hint: hints[at] }));
  const hint = total.low < total.high ? `${showDollarsWhole(total.low)} to ${showDollarsWhole(total.high)}` : undefined;
  return [head, ...parts, { text: showDollarsWhole(total.likely), hint }];
}

function monthTable(report: Report): Block {
  const [figure, duel] = [figuresOf(report), verdictDuel(report)];
  const run = duel?.rulesRun ?? rulesRun(report);
  const { unsure, noVerdict, wrongWhileSure, correct } = run?.summary.final ?? {};
  const cases = duel?.test.cases ?? correct?.total ?? 0;
  const rules = duel?.rules ?? {
    right: correct?.count ?? 0,
    handedOver: (unsure?.count ?? 0) + (noVerdict?.count ?? 0),
    wrongWhileSure: wrongWhileSure?.count ?? 0,
  };
  const counts = (score: typeof rules) => [
    `${score.handedOver} of ${cases} unsure`,
    `${score.wrongWhileSure} of ${cases}`,
  ];
  const unmeasured = (text: string): Prose[] => [{ text }, "", "", "", quiet("not measured")];
  const [free, paid] = ["The free rules", "The rules with the model"];
  return {
    kind: "table",
    title: "What a month costs",
    description: duel ? breakEven(savingBy(report, duel)) : undefined,
    columns: ["Worked by", ...figureColumns("People's time", "Wrong while sure", "The model", "A month")],
    rows: [
      row({ text: "People alone" }, monthByHand(figure)),
      cases > 0 ? row({ text: free }, monthOfReader(figure, rules, cases), counts(rules)) : unmeasured(free),
      duel
        ? row(
            { text: paid, hint: `Asked ${howUsed(duel)}` },
            monthOfReader(figure, duel.model, cases, billOf(report, duel)),
            [...counts(duel.model), priceHint(duel.run)],
          )
        : unmeasured(paid),
    ],
  };
}

export function monthBlocks(report: Report): Block[] {
  const figures = ASSUMPTION_NAMES.map((name) => {
    const { value, origin, from } = assumed(name, report.given, report.timed());
    const { label, hint, money } = ASSUMPTIONS[name];
    const number = value.toLocaleString("en-US", { minimumFractionDigits: money && value % 1 ? 2 : 0 });
    return { name, label, hint, shown: money ? `$${number}` : number, isOwn: origin === "given", from };
  });
  return [monthTable(report), { kind: "assumptions", figures }];
}
