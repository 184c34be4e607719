// Everything that a report may read. The workflow supplies it from the store and the package.
import type { SourceDocument } from "@/lib/core/document";
import type { Desk } from "@/lib/desks/desk";
import type { Key, Measures } from "@/lib/desks/measures";
import type { Difference } from "@/lib/evals/bands";
import type { CaseMark } from "@/lib/evals/contest";
import type { Corpus } from "@/lib/evals/corpus";
import type { CaseResult, Grading, Pair, Rate } from "@/lib/evals/results";
import type { Run } from "@/lib/evals/run";
import type { Call } from "@/lib/model/call";
import type { Given, Timed } from "./assumptions";
import type { Benchmark } from "./benchmark";
import type { Manifest } from "./manifest";
import type { Pictures } from "./pictures";

export interface KeyedDocument {
  id: string;
  document: SourceDocument | null;
  key: Key | null;
}

/** What people did with the desk's live records. */
export interface LiveFigures {
  records: number;
  flagged: number;
  resolved: number;
  /** Confirmed records, in four parts that do not overlap. */
  confirmed: { unchanged: number; corrected: number; inBulk: number; byRule: number };
  /** Over the settled records that had a deadline. */
  deadlinesMet: Rate;
  /** From a record's arrival to its confirmation. Null before the first. */
  medianMilliseconds: number | null;
}

export interface Setup {
  /** Null when no model can be asked. `host` is null for the provider's own. */
  provider: { protocol: string; model: string; host: string | null } | null;
  callsPerDay: number;
  /** From their schema. Never a value, since one of them is a key. */
  settings: { name: string; description: string; fallback: string | null }[];
}

interface ResultFilter {
  caseId?: string;
  missesOf?: Grading;
  limit?: number;
}

export interface Evidence {
  workspace: string;
  zone: string;
  desk: Desk;
  measures: Measures;
  /** Oldest first. */
  corpora: Corpus[];
  /** Newest first. */
  runs: Run[];
  /** The run that the settings ask the report to feature. */
  featured: string | undefined;

  /** The scored cases of a run, without their answers. */
  marks(run: Run, grading: Grading): CaseMark[];
  results(run: Run, filter?: ResultFilter): CaseResult[];
  pairs(run: Run, filter?: ResultFilter): Pair[];
  call(run: Run, slot: string): Call | null;
  documents(corpusId: number, page: { offset: number; limit: number }): KeyedDocument[];
  document(corpusId: number, id: string): KeyedDocument | null;
  /** Null when the guards, or a partial run, block it. */
  differences(first: Run, second: Run): Difference[] | null;
  bandCheck(run: Run): { against: Run; differences: Difference[] } | null;

  live(): LiveFigures;
  /** What the month is priced with: the workspace's own figures, and people's work as the queue timed it. */
  given: Given;
  timed(): Timed;
  /** The live records that a model has read, latest first. */
  recordsRead(): string[];
  recordCalls(id: string): { call: Call; failure: string | null }[];

  setup(): Setup;
  manifest(): Manifest | null;
  benchmark(): Benchmark | null;
  pictures(): Pictures | null;
}
