// The reader's choices among corpora, arms and pages of rows, as links.
import type { Block } from "./blocks";
import type { Query } from "./paths";
import type { Report } from "./report";
import { corpusLabel } from "./sources";

const SERVER_PAGE = 500;

/** Nothing where there is no choice. */
export function tabsOf<Item>(
  label: string,
  items: Item[],
  current: Item | null | undefined,
  tabOf: (item: Item) => [label: string, href: string],
): Block[] {
  const tabs = items.map((item) => {
    const [text, href] = tabOf(item);
    return { label: text, href, current: item === current };
  });
  return tabs.length > 1 ? [{ kind: "tabs", label, tabs }] : [];
}

/** `page` is a step's slug, or any other path below the report. */
export function corpusTabs(report: Report, page: string): Block[] {
  return tabsOf("Corpus", report.corpora, report.corpus, (corpus) => [
    corpusLabel(report, corpus),
    report.paths.step(page, { corpus: String(corpus.id) }),
  ]);
}

/** One page of a long list, by the query's `page`, with tabs for the others. */
export function pageOf({ query }: Report, total: number, pathOf: (query: Query) => string) {
  const pages = Array.from({ length: Math.ceil(total / SERVER_PAGE) }, (_, at) => at + 1);
  const current = pages.find((page) => String(page) === query.page) ?? 1;
  const blocks = tabsOf("Rows", pages, current, (page) => [
    `${(page - 1) * SERVER_PAGE + 1}–${Math.min(total, page * SERVER_PAGE)}`,
    pathOf({ page: String(page) }),
  ]);
  return { offset: (current - 1) * SERVER_PAGE, limit: SERVER_PAGE, blocks };
}
