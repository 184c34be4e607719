// One document of a corpus beside its key, with what each arm made of it.
import type { Block, ReportPage } from "../blocks";
import { documentBlock, fieldPairs, markBadge } from "../case-tables";
import { link } from "../cells";
import { isMeasured, type Report, standings } from "../report";
import { notRun } from "../sources";

export function documentPage(report: Report): ReportPage | null {
  const { corpus, query, paths } = report;
  const found = corpus && query.id !== undefined ? report.document(corpus.id, query.id) : null;
  if (!corpus || !found) return null;
  const { id, key } = found;
  const keyBlock: Block = key
    ? {
        kind: "pairs",
        title: "Its key",
        description: { text: `${key.group}, ${key.kind}` },
        pairs: fieldPairs(key.expect),
      }
    : {
        kind: "notice",
        tone: "neutral",
        title: "No key",
        text: "This document is not scored. It is history for the others.",
      };
  const rows = standings(report)
    .filter(isMeasured)
    .flatMap(({ arm, run }) =>
      report
        .results(run, { caseId: id })
        .map(({ final }) => [link(arm.title, paths.case(run.id, id)), markBadge(final)]),
    );
  const answers: Block = {
    kind: "table",
    title: "What each arm answered",
    columns: ["Arm", "Result"],
    rows,
    empty: notRun(report, "rules"),
  };
  return {
    title: id,
    trail: [link(`Corpus: ${corpus.name}`, paths.step("corpus"))],
    blocks: [{ kind: "beside", sides: [[documentBlock(found)], key ? [keyBlock, answers] : [keyBlock]] }],
  };
}
