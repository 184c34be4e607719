// Opens a desk's report on the store. Nothing is graded here: each run keeps its own figures.
import { recordByKey } from "@/db/records";
import { keysRead } from "@/db/report";
import type { CaseMark } from "@/lib/evals/contest";
import type { Timed } from "@/lib/report/assumptions";
import type { Evidence } from "@/lib/report/evidence";
import type { Query } from "@/lib/report/paths";
import { openReport, type Report } from "@/lib/report/report";
import { type Context, deskKey } from "../context";
import { bandCheck, compareRuns } from "../evals/compare";
import { corpusCase, corpusCases, listCorpora } from "../evals/corpora";
import { measuredDesk } from "../evals/measured";
import { caseResults, listRuns, probePairs, runCall, runMarks } from "../evals/runs";
import { recordCalls } from "../model/read-jobs";
import { loadSettings } from "../settings";
import { givenAssumptions, timedWork } from "./assumptions";
import { liveFigures } from "./live";
import { setupOf } from "./setup";
import { shippedBenchmark, shippedManifest, shippedPictures } from "./shipped";

const MOST_RECORDS_LISTED = 50;

/** A page holds one run against several others, so its marks are read once. */
function marksOn(context: Context): Evidence["marks"] {
  const known = new Map<string, CaseMark[]>();
  return (run, grading) => {
    const marks = known.get(`${grading} ${run.id}`) ?? runMarks(context, run, grading);
    known.set(`${grading} ${run.id}`, marks);
    return marks;
  };
}

export function deskReport(context: Context, name: string, query: Query = {}): Report {
  const { desk, measures } = measuredDesk(name);
  const [key, runs, settings] = [deskKey(context, name), listRuns(context, name), loadSettings()];
  let timed: Timed | undefined;
  const evidence: Evidence = {
    workspace: context.workspace.name,
    zone: context.workspace.timezone,
    desk,
    measures,
    corpora: listCorpora(context, name),
    runs,
    featured: settings.RECORDED_RUN,
    marks: marksOn(context),
    results: (run, filter) => caseResults(context, run, filter),
    pairs: (run, filter) => probePairs(context, run, filter),
    call: (run, slot) => runCall(context, run, slot),
    documents: (id, page) => corpusCases(context, { id }, page),
    document: (id, caseId) => corpusCase(context, { id }, caseId),
    differences: (first, second) => compareRuns(context, first, second).differences,
    bandCheck: (run) => bandCheck(run, runs),
    given: givenAssumptions(context, name),
    timed: () => (timed ??= timedWork(context, name)),
    live: () => liveFigures(context, name),
    recordsRead: () => keysRead(context.store, key, "record:", MOST_RECORDS_LISTED),
    recordCalls: (id) => (recordByKey(context.store, key, id) ? recordCalls(context, name, id).calls : []),
    setup: () => setupOf(settings),
    manifest: shippedManifest,
    benchmark: shippedBenchmark,
    pictures: shippedPictures,
  };
  return openReport(evidence, query);
}
