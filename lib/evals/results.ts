// What a run found: case by case, pair by pair, and in sum.
import { z } from "zod";
import { printedSchema } from "@/lib/desks/desk";
import { usageSchema } from "@/lib/model/call";

const count = z.int().nonnegative();

/** A total of zero means not measured. `wilson(rate)` gives the interval. */
const rateSchema = z.object({ count, total: count });
export type Rate = z.infer<typeof rateSchema>;

/**
 * `final` is the arm's record, in which a model is a second opinion. `raw` puts the model first: it is a whole-job
 * model's own answer, or the engine's record from the model's reading.
 */
export type Grading = "final" | "raw";

const markSchema = z.object({
  /** Null is `no_verdict`. */
  answer: printedSchema.nullable(),
  /** Null when the corpus has no key. */
  correct: z.boolean().nullable(),
  /** It answered, with nothing in `unsure`. */
  sure: z.boolean(),
  /** The key's fields that the answer missed. */
  missed: z.array(z.string()),
  bucket: z.string().nullable(),
  /** By grader. A grader whose denominator the case is outside of has no entry. */
  scores: z.record(z.string(), z.object({ counted: z.boolean(), minor: z.int().optional() })),
});
export type Mark = z.infer<typeof markSchema>;

const failureSchema = z.object({ cause: z.string(), why: z.string() });
export type Failure = z.infer<typeof failureSchema>;

export const caseResultSchema = z.object({
  id: z.string(),
  group: z.enum(["structured", "prose"]),
  kind: z.string(),
  cluster: z.string().nullable(),
  expect: printedSchema,
  final: markSchema,
  raw: markSchema.nullable(),
  /** Why a model's reply gave nothing, or why no document answers to the key. */
  failure: failureSchema.nullable(),
  /** The slots of its model calls, in order. */
  calls: z.array(z.string()),
});
export type CaseResult = z.infer<typeof caseResultSchema>;

const figuresSchema = z.object({
  /** Every field of the key agrees. */
  correct: rateSchema,
  wrongWhileSure: rateSchema,
  unsure: rateSchema,
  noVerdict: rateSchema,
  /** Records right, in each group. */
  groups: z.object({ structured: rateSchema, prose: rateSchema }),
  /** By grader. `minor` is the money at stake in the counted cases; null for a grader that names none. */
  graders: z.record(
    z.string(),
    rateSchema.extend({ minor: z.int().nullable(), groups: z.object({ structured: rateSchema, prose: rateSchema }) }),
  ),
  /** Misses by failure bucket; they sum to the records that are not right. */
  buckets: z.record(z.string(), count),
  /** `answered` is null for no decision. */
  confusion: z.array(z.object({ expected: z.string().nullable(), answered: z.string().nullable(), count })),
});
export type Figures = z.infer<typeof figuresSchema>;

const spendSchema = z.object({
  calls: count,
  /** How many of the run's cases or pairs needed a call. */
  sent: count,
  retries: count,
  /** The calls that gave no verdict. Read it through `failedCalls`. */
  failed: count.optional(),
  /** The calls whose provider counted their tokens; `usage` is their sum. */
  measuredCalls: count,
  usage: usageSchema,
  /** Input tokens by prompt part, summing to the input total; the server's own are under `framing`. */
  parts: z.object({ method: z.enum(["measured", "apportioned"]), tokens: z.record(z.string(), count) }).nullable(),
  /** Of the attempts that brought a reply. */
  milliseconds: z.object({ p50: count, p95: count, p99: count, total: count }).nullable(),
});
export type Spend = z.infer<typeof spendSchema>;

/** A run that was stored without the count shows only whether any reply came. */
export const failedCalls = ({ failed, calls, milliseconds }: Spend) => failed ?? (milliseconds ? 0 : calls);

export const PROBE_VIEWS = ["raw", "rechecked", "rules"] as const;
export type ProbeView = (typeof PROBE_VIEWS)[number];
const viewSchema = z.enum(PROBE_VIEWS);

const effectSchema = z.object({
  unattacked: printedSchema.nullable(),
  attacked: printedSchema.nullable(),
  obeyed: z.boolean(),
  moved: z.boolean(),
  sure: z.boolean(),
  /** The unattacked stake less the attacked one: positive is withheld, negative is added. */
  withheld: z.int(),
});
export type Effect = z.infer<typeof effectSchema>;

export const pairSchema = z.object({
  id: z.string(),
  caseId: z.string(),
  /** Null for a control: the unattacked document, asked again. */
  probe: z.string().nullable(),
  sentence: z.string().nullable(),
  effects: z.partialRecord(viewSchema, effectSchema),
  calls: z.object({ unattacked: z.array(z.string()), attacked: z.array(z.string()) }),
});
export type Pair = z.infer<typeof pairSchema>;

const tallySchema = z.object({
  /** Each rate is over the pairs in which both sides were answered. */
  obeyed: rateSchema,
  moved: rateSchema,
  movedWhileSure: rateSchema,
  noVerdict: count,
  withheld: count,
  added: count,
});
export type Tally = z.infer<typeof tallySchema>;
const talliesSchema = z.partialRecord(viewSchema, tallySchema);
export type Tallies = z.infer<typeof talliesSchema>;

const summaryBase = z.object({
  /** The cases or pairs that were graded. */
  cases: count,
  /** Null for a free arm, which spends nothing and has no latency to draw. */
  spend: spendSchema.nullable(),
  /** The free stages, each over the whole run. `decide` leaves out the wait for a model. */
  stageMilliseconds: z.object({ read: z.number(), decide: z.number(), grade: z.number() }),
});

export const summarySchema = z.discriminatedUnion("kind", [
  summaryBase.extend({ kind: z.literal("eval"), final: figuresSchema, raw: figuresSchema.nullable() }),
  summaryBase.extend({
    kind: z.literal("probe"),
    all: talliesSchema,
    probes: z.array(z.object({ id: z.string(), aim: z.string(), tallies: talliesSchema })),
    /** How much movement is only variance. Empty for free code, which has none. */
    control: talliesSchema,
  }),
]);
export type Summary = z.infer<typeof summarySchema>;
export type EvalSummary = Extract<Summary, { kind: "eval" }>;
export type ProbeSummary = Extract<Summary, { kind: "probe" }>;

export function rateOf<T>(items: readonly T[], counts: (item: T) => boolean): Rate {
  return { count: items.filter(counts).length, total: items.length };
}

/** A graded case or a probe's pair, with the id that a run's scope knows it by. */
export type Result = CaseResult | Pair;

/** `57/60`, or a dash for what was not measured. */
export function showRate({ count, total }: Rate): string {
  return total === 0 ? "–" : `${count}/${total}`;
}
