// The addresses of a desk's report.
export type Query = Record<string, string | undefined>;

function search(query: Query): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, value]]));
  return given.length === 0 ? "" : `?${new URLSearchParams(given)}`;
}

/** `corpus` is the reader's choice, which follows them from step to step. */
export function reportPaths(workspace: string, desk: string, corpus?: string) {
  const base = `/${workspace}/${desk}/report`;
  const step = (slug: string, query: Query = {}) => `${base}/${slug}${search({ corpus, ...query })}`;
  return {
    overview: (query: Query = {}) => `${base}${search({ corpus, ...query })}`,
    step,
    grader: (id: string, query: Query = {}) => step(`graders/${id}`, query),
    run: (id: string, query: Query = {}) => step(`runs/${encodeURIComponent(id)}`, query),
    // Ids and slots are a document's own text, so they travel in the query.
    case: (runId: string, id: string) => step(`runs/${encodeURIComponent(runId)}/case`, { id }),
    call: (runId: string, slot: string) => step("prompt", { run: runId, slot }),
    document: (corpusId: number, id: string) => step("document", { corpus: String(corpusId), id }),
    compare: (first: string, second: string) => step("compare", { first, second }),
    picture: (file: string) => `${base}/pictures/${file}`,
    desk: (page: string) => `/${workspace}/${desk}/${page}`,
  };
}
export type ReportPaths = ReturnType<typeof reportPaths>;
