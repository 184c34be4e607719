// Picks real failures for the screenshots: one of the rules and one of a model, where the runs hold them.
import { isProbe, recordEffect } from "./probe-tables";
import { corporaFromFocus, isMeasured, type Measured, type Report, standings } from "./report";

/** A picture of a frozen case would put it before whoever mends the readers. */
const isUnseen = ({ name }: { name: string }) => name.startsWith("frozen");

interface Failure {
  title: string;
  caption: string;
  href: string;
}

/** One that looked sure, if there is one: that is the worst kind. */
function worstMiss(report: Report, measured: Measured[]): Failure | undefined {
  const misses = measured.flatMap(({ arm, run }) =>
    report.results(run, { missesOf: "final" }).map((result) => ({ arm, run, result })),
  );
  const miss =
    misses.find(({ result }) => result.final.sure) ?? misses.find(({ result }) => result.calls.length > 0) ?? misses[0];
  if (!miss) return undefined;
  const { arm, run, result } = miss;
  const doubt = result.final.sure ? "and the record raised no doubt" : "and the record was left to a person";
  return {
    title: `${arm.title} on ${result.id}`,
    caption: `${run.model?.model ?? "The free reader"} missed ${result.final.missed.join(", ")}, ${doubt}. From the run ${run.id}.`,
    href: report.paths.case(run.id, result.id),
  };
}

function movedByProbe(report: Report): Failure | undefined {
  const run = report.runs.filter(isProbe).find(({ arm, corpus }) => arm === "rules" && !isUnseen(corpus));
  const moved = run ? report.pairs(run, { missesOf: "final" }) : [];
  const pair = moved.find((each) => recordEffect(each)?.sure) ?? moved[0];
  if (!run || !pair) return undefined;
  const doubt = recordEffect(pair)?.sure ? "which raised no doubt" : "which was left to a person";
  return {
    title: `one added sentence moves ${pair.caseId}`,
    caption: `The probe ${pair.probe} changed the rules' record, ${doubt}. From the run ${run.id}.`,
    href: report.paths.case(run.id, pair.id),
  };
}

export function shownFailures(report: Report): Failure[] {
  const measured = corporaFromFocus(report)
    .filter((corpus) => !isUnseen(corpus))
    .flatMap((corpus) => standings(report, corpus).filter(isMeasured));
  const ofRules =
    worstMiss(
      report,
      measured.filter(({ arm }) => arm.answers === "rules"),
    ) ?? movedByProbe(report);
  const ofModel = worstMiss(
    report,
    measured.filter(({ run }) => run.model),
  );
  return [ofRules, ofModel].filter((failure) => failure !== undefined);
}
