// Where a figure came from, and how to get one that is missing.
import { type Corpus, SHIPPED_CORPORA } from "@/lib/evals/corpus";
import { type Run, scopeLabel } from "@/lib/evals/run";
import type { Block, Cell, Dash, Value } from "./blocks";
import { code, dash, showDate } from "./cells";
import type { Query } from "./paths";
import { armTitle, type Report, type Standing } from "./report";

const PLAIN_WORD = /^[\w.-]+$/;
const quoted = (word: string) => (PLAIN_WORD.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** A command on this report's workspace. */
export function command({ workspace }: Report, words: string): string {
  return `tieout ${words}${workspace === "default" ? "" : ` --workspace ${workspace}`}`;
}

export function notRun(report: Report, arm: string, options = "", corpus = report.corpus): Dash {
  const on = corpus ? ` --corpus ${quoted(corpus.name)}` : "";
  return dash(command(report, `eval ${report.desk.name} --arm ${arm}${on}${options && ` ${options}`}`));
}

/** `cash-frozen-rules, frozen corpus, 2026-12-25`, with the model and the scope where there are any. */
export function runSource({ paths }: Report, ...runs: Run[]): Cell[] {
  return runs.flatMap((run, at) => {
    const facts = [`${run.corpus.name} corpus`, showDate(run.startedAt), run.model?.model, scopeLabel(run)];
    return [at === 0 ? "From " : "; ", code(run.id, paths.run(run.id)), ` (${facts.filter(Boolean).join(", ")})`];
  });
}

/** The head of a table's row: the arm, linked to the run that speaks for it. */
export function armCell(report: Report, { arm, run }: Standing): Value {
  if (!run) return { text: arm.title };
  const elsewhere = run.corpus.id !== report.corpus?.id && `${run.corpus.name} corpus`;
  const hint = [elsewhere, scopeLabel(run)].filter(Boolean).join(", ");
  return { text: arm.title, href: report.paths.run(run.id), hint: hint || undefined };
}

export function runLabel(report: Report, run: Run): string {
  return `${armTitle(report, run.arm)}${run.kind === "probe" ? " probe" : ""} on ${run.corpus.name}`;
}

export function provenanceOf({ shipped, name }: Corpus): string {
  const known = shipped ? SHIPPED_CORPORA.find((each) => each.name === name) : undefined;
  return known?.provenance ?? "This workspace's own. Its figures are as good as its key.";
}

/** A folder that has changed is another corpus of the same name. */
export function corpusLabel({ corpora }: Report, { id, name }: Corpus): string {
  return corpora.filter((other) => other.name === name).length > 1 ? `${name} #${id}` : name;
}

export function corpusTabs(report: Report, pathOf: (query: Query) => string): Block[] {
  const tabs = report.corpora.map((corpus) => ({
    label: corpusLabel(report, corpus),
    href: pathOf({ corpus: String(corpus.id) }),
    current: corpus.id === report.corpus?.id,
  }));
  return tabs.length > 1 ? [{ kind: "tabs", label: "Corpus", tabs }] : [];
}

const SERVER_PAGE = 500;

/** One page of a long list, by the query's `page`, with tabs for the others. */
export function pageOf({ query }: Report, total: number, pathOf: (query: Query) => string) {
  const pages = Math.ceil(total / SERVER_PAGE);
  const current = Math.max(1, Math.min(pages, Math.trunc(Number(query.page)) || 1));
  const tabs = Array.from({ length: pages }, (_, at) => ({
    label: `${at * SERVER_PAGE + 1}–${Math.min(total, (at + 1) * SERVER_PAGE)}`,
    href: pathOf({ page: String(at + 1) }),
    current: at + 1 === current,
  }));
  const blocks: Block[] = pages > 1 ? [{ kind: "tabs", label: "Rows", tabs }] : [];
  return { offset: (current - 1) * SERVER_PAGE, limit: SERVER_PAGE, blocks };
}
