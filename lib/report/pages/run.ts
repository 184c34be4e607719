// One run: its progress or its figures, every case or pair, and what went into it.
import { showInstant } from "@/lib/core/calendar";
import { capitalised } from "@/lib/core/words";
import { gradingWords } from "@/lib/evals/arms";
import { GUARD_NAMES } from "@/lib/evals/guards";
import { failedLabel, mostFailed, type Run, scopeLabel } from "@/lib/evals/run";
import { gradingsOf, RUN_COLUMNS } from "../arm-tables";
import { bandTable } from "../band-table";
import type { Block, Prose, ReportPage } from "../blocks";
import { CASE_COLUMNS, CASE_FILTERS, caseFilter, caseRow, markOf, worstFirst } from "../case-tables";
import { code, link } from "../cells";
import { STATUS_WORDS } from "../history";
import { confusionTable } from "../miss-tables";
import type { Query } from "../paths";
import { costCell } from "../prices";
import { gateTable, isProbe, pairTable, type ProbeRun, wordingTable } from "../probe-tables";
import { armTitle, type EvalRun, isEval, type Report, runNamed } from "../report";
import { runLabel, runSource } from "../sources";
import { pageOf } from "../tabs";

function choice(
  { paths, query }: Report,
  run: Run,
  label: string,
  name: string,
  options: [string | undefined, string][],
): Block {
  const tabs = options.map(([value, text]) => ({
    label: text,
    href: paths.run(run.id, { only: query.only, grading: query.grading, [name]: value }),
    current: query[name] === value,
  }));
  return { kind: "tabs", label, tabs };
}

function paged<Item>(report: Report, run: Run, items: Item[]) {
  const { only, grading } = report.query;
  const pathOf = (query: Query) => report.paths.run(run.id, { only, grading, ...query });
  const { offset, limit, blocks } = pageOf(report, items.length, pathOf);
  return { shown: items.slice(offset, offset + limit), pages: blocks };
}

function evalBlocks(report: Report, run: EvalRun): Block[] {
  const grading = report.query.grading === "raw" && run.summary.raw ? "raw" : "final";
  const graded = gradingsOf(report, armTitle(report, run.arm), run)[grading === "raw" ? 1 : 0];
  if (!graded) return [];
  const filter = caseFilter(report.measures, report.query.only);
  const kept = report.results(run).filter((result) => filter?.keeps(markOf(result, grading), result) ?? true);
  const { shown, pages } = paged(report, run, worstFirst(kept, grading));
  const filters = Object.entries(CASE_FILTERS).map(([id, { title }]): [string, string] => [id, title]);
  const gradings = choice(report, run, "Graded", "grading", [
    [undefined, capitalised(gradingWords(run.arm).final)],
    ["raw", capitalised(gradingWords(run.arm).raw)],
  ]);
  return [
    ...(run.summary.raw ? [gradings] : []),
    {
      kind: "figures",
      figures: [
        ...Object.values(RUN_COLUMNS).map(({ header, cell }) => ({ label: header, value: cell(graded) })),
        { label: "Cost per 1,000", value: costCell(run, 1000) },
      ],
    },
    choice(report, run, "Show", "only", [[undefined, "All cases"], ...filters]),
    ...pages,
    {
      kind: "table",
      browse: true,
      title: filter?.title ?? "All cases",
      columns: CASE_COLUMNS,
      rows: shown.map((result) => caseRow(report, run, result, grading)),
      empty: "There is no such case in this run.",
    },
    ...(graded.figures.correct.total > 0 ? [confusionTable(report, graded)] : []),
  ];
}

function probeRunBlocks(report: Report, run: ProbeRun): Block[] {
  const { only = "" } = report.query;
  const wording = only.startsWith("probe:") ? only.slice("probe:".length) : null;
  const kept = report
    .pairs(run)
    .filter(({ probe }) => wording === null || probe === wording)
    .filter(({ effects }) => only !== "moved" || Object.values(effects).some(({ moved }) => moved));
  const { shown, pages } = paged(report, run, kept);
  const title = only === "moved" ? "Pairs that moved" : wording ? `Pairs under ${wording}` : "All pairs";
  const tabs = choice(report, run, "Show", "only", [
    [undefined, "All pairs"],
    ["moved", "Moved"],
  ]);
  return [
    gateTable(report, run, "Both gates"),
    tabs,
    ...pages,
    pairTable(report, run, title, shown),
    wordingTable(report, run),
  ];
}

function inputBlocks({ paths, zone }: Report, run: Run): Block {
  const { model, repliesFrom } = run;
  const facts: [string, Prose | null | undefined][] = [
    ["Status", STATUS_WORDS[run.status]],
    ["Started", { text: `${showInstant(run.startedAt, zone)}, by ${run.startedBy}` }],
    ["Corpus", link(run.corpus.name, paths.step("corpus", { corpus: String(run.corpus.id) }))],
    ["Model", model && { text: [model.model, model.quantisation, model.provider].filter(Boolean).join(", ") }],
    ["Calls in flight", model && String(model.workers)],
    ["Hardware", model?.hardware && { text: model.hardware }],
    ["Note", model?.note && { text: model.note }],
    ["Replies from", repliesFrom && [code(repliesFrom, paths.run(repliesFrom)), ", with no new call"]],
  ];
  const known = facts.flatMap(([label, value]): [string, Prose][] => (value ? [[label, value]] : []));
  const guards = GUARD_NAMES.map((name): [string, Prose] => [name, { text: run.guards[name].label }]);
  return {
    kind: "beside",
    sides: [[{ kind: "pairs", title: "The run", pairs: known }], [{ kind: "pairs", title: "Guards", pairs: guards }]],
  };
}

function failureNotice({ paths }: Report, run: Run): Block[] {
  const title = failedLabel(run);
  const text = [
    mostFailed(run)
      ? "This run is no result, and the report does not use it. "
      : "Their records keep the rules' reading, and are unsure. ",
    link("See why", paths.run(run.id, { only: "no-verdict" })),
  ];
  return title ? [{ kind: "notice", tone: "warn", title, text }] : [];
}

export function runPage(report: Report, id: string): ReportPage | null {
  const run = runNamed(report, id);
  if (!run) return null;
  const underWay = run.status === "queued" || run.status === "running";
  const watch: Block = { kind: "watch-run", id, underWay, ...run.progress, cause: run.stopCause };
  const check = report.bandCheck(run);
  const bands =
    check && bandTable("Against the last run like it", check.differences, runSource(report, check.against, run));
  return {
    title: runLabel(report, run),
    description: [id, run.model?.model, run.summary && scopeLabel(run)].filter(Boolean).join(" · "),
    trail: [link("Run history", report.paths.step("guardrails"))],
    blocks: [
      ...(run.status === "done" ? [] : [watch]),
      ...failureNotice(report, run),
      ...(isEval(run) ? evalBlocks(report, run) : []),
      ...(isProbe(run) ? probeRunBlocks(report, run) : []),
      ...(bands ? [bands] : []),
      inputBlocks(report, run),
    ],
  };
}
