// The report's first page: the answer with a month's cost, the 14 steps, which arm to use, and one document with its record.
import type { Block, Prose, ReportPage } from "../blocks";
import { documentBlock, fieldPairs, restOfRecord } from "../case-tables";
import { badge, faultCell, figureColumns, link, rateCell } from "../cells";
import { duelsOn, FINDINGS, paysOff, verdictDuel, worksLive } from "../duel";
import { duelTable } from "../duel-table";
import { monthBlocks } from "../month-table";
import { reportPaths } from "../paths";
import { isMeasured, type Report, standings } from "../report";
import { corpusLabel, notRun, provenanceOf, runSource } from "../sources";
import { QUESTIONS } from "../step";
import { STEPS } from "../steps";
import { verdictOf } from "../verdict";

const CANDIDATE_EXAMPLES = 12;

function rulesOn(report: Report, corpus: Report["corpus"]) {
  return standings(report, corpus).find(({ arm }) => arm.answers === "rules")?.run;
}

function tiles(report: Report): Block {
  const all = STEPS.map((step, at) => {
    const { label, value } = (step.tile ?? step.lead)(report);
    const tile = { number: at + 1, title: step.title, href: report.paths.step(step.slug), label, value };
    return { question: step.question, tile };
  });
  const under = (question: string) => all.flatMap((each) => (each.question === question ? [each.tile] : []));
  return { kind: "tiles", groups: QUESTIONS.map((question) => ({ question, tiles: under(question) })) };
}

/** The same question on every corpus, so that the headline cannot hide another answer. */
function corpusTable(report: Report): Block[] {
  const { paths } = report;
  const rows = report.corpora.map((corpus): Prose[] => {
    const rules = rulesOn(report, corpus);
    const duel = verdictDuel(report, corpus);
    const cases = (only: string) => (rules ? paths.run(rules.id, { only }) : undefined);
    const noRules = notRun(report, "rules", "", corpus);
    const finding = duel && {
      ...badge(FINDINGS[duel.finding].label, FINDINGS[duel.finding].tone, paths.compare(duel.rulesRun.id, duel.run.id)),
      hint: `${duel.arm.title}: ${duel.model.right} right, ${duel.model.handedOver} unsure`.replaceAll(" ", "\u00a0"),
    };
    return [
      {
        ...link(corpusLabel(report, corpus), paths.overview({ corpus: String(corpus.id) })),
        hint: provenanceOf(corpus),
      },
      rules ? rateCell(rules.summary.final.correct, cases("misses")) : noRules,
      rules ? faultCell(rules.summary.final.wrongWhileSure, cases("sure-misses")) : noRules,
      rules ? rateCell(rules.summary.final.unsure, cases("handed-over")) : noRules,
      finding ?? notRun(report, "model-read", "", corpus),
    ];
  });
  const columns = ["Corpus", ...figureColumns("Rules right", "Wrong while sure", "Unsure"), "The best paid arm"];
  const runs = report.corpora.flatMap((corpus) => rulesOn(report, corpus) ?? []);
  const source = runs.length > 0 ? runSource(report, ...runs) : undefined;
  return rows.length > 0 ? [{ kind: "table", title: "On each corpus", columns, rows, source }] : [];
}

function whichArm(report: Report): Block[] {
  const duels = duelsOn(report);
  const best = verdictDuel(report);
  if (duels.length === 0) return [];
  const reader = best?.arm.id === "floor-first" ? "floor-first" : "model";
  const description =
    best && paysOff(best) && worksLive(best)
      ? `Work with \`--reader ${reader}\`, and with \`--reader rules\` where no document may leave the machine.`
      : "Work with `--reader rules`, and have a person read what it leaves unsure. Pay for a model once a run of it wins here.";
  const table = duelTable(report, duels, "Which arm to use, and when", { described: true });
  return [{ ...table, description }];
}

/** From the corpus that is least worth keeping unseen. */
function example(report: Report): Block[] {
  const run = report.corpora.flatMap((corpus) => rulesOn(report, corpus) ?? []).at(-1);
  const results = run ? report.results(run, { limit: CANDIDATE_EXAMPLES }) : [];
  const result =
    results.find(({ final }) => final.sure && final.answer && report.measures.stake.of(final.answer) > 0) ?? results[0];
  const record = result?.final.answer;
  if (!run || !record) return [];
  const answer = fieldPairs(
    Object.fromEntries(report.desk.answerFields.map((field) => [field, record[field] ?? null])),
  );
  const { pairs, parts } = restOfRecord(report, record);
  const finished: Block = {
    kind: "pairs",
    title: "Its finished record",
    description: [
      link(result.id, report.paths.case(run.id, result.id)),
      report.desk.caveat ? `. ${report.desk.caveat}` : "",
    ],
    pairs: [...answer, ...pairs],
    source: runSource(report, run),
  };
  return [
    { kind: "beside", sides: [[documentBlock(report.document(run.corpus.id, result.id)), ...parts], [finished]] },
  ];
}

function pointerToSample(report: Report): Block[] {
  if (report.workspace === "sample" || standings(report).some(isMeasured)) return [];
  const sample = link("the sample workspace's report", reportPaths("sample", report.desk.name).overview());
  const text = [
    "A run measures the rules or a model, on documents that come with Tieout or on your own. To see every page filled, open ",
    sample,
    ".",
  ];
  return [{ kind: "notice", tone: "accent", title: "This report fills as you measure", text }];
}

export function overviewPage(report: Report): ReportPage {
  return {
    title: "Report",
    description: report.measures.brief.job,
    lead: verdictOf(report),
    blocks: [
      ...pointerToSample(report),
      ...monthBlocks(report),
      tiles(report),
      ...whichArm(report),
      ...corpusTable(report),
      ...example(report),
    ],
  };
}
