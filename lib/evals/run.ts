// A run: one arm on one corpus, with everything that went into it.
import { z } from "zod";
import { instantSchema } from "@/lib/core/calendar";
import { rateCardSchema } from "./cost";
import { guardsSchema } from "./guards";
import { failedCalls, type Summary } from "./results";

/** The model as it was asked. */
export const modelSetupSchema = z.object({
  provider: z.string(),
  model: z.string(),
  temperature: z.number().nullable(),
  reasoningTokens: z.int(),
  reasoningEffort: z.string().optional(),
  /** How many calls were kept in flight. Like what follows, it is no guard. */
  workers: z.int(),
  /** What whoever recorded the run says of it. */
  quantisation: z.string().optional(),
  hardware: z.string().optional(),
  note: z.string().optional(),
});
export type ModelSetup = z.infer<typeof modelSetupSchema>;

const scopeSchema = z.object({
  /** How many cases, or probe pairs, the whole corpus has. */
  whole: z.int(),
  /** A seeded, stratified subset, in the order drawn. Null for the whole corpus. */
  subset: z.array(z.string()).nullable(),
  /** Left out of a run built from stored replies, because none answers the prompt that they get today. */
  unanswered: z.array(z.string()),
});
export type Scope = z.infer<typeof scopeSchema>;

/** `stopped` and `interrupted` runs are partial, and can be resumed. */
export type RunStatus = "queued" | "running" | "stopped" | "interrupted" | "done";

/** What is settled when a run is created. */
export const runBodySchema = z.object({
  kind: z.enum(["eval", "probe"]),
  arm: z.string(),
  corpus: z.object({ id: z.int(), name: z.string() }),
  scope: scopeSchema,
  guards: guardsSchema,
  /** Null for a free arm. */
  model: modelSetupSchema.nullable(),
  /** The run whose stored replies this one was built from, with no new call. Its spend is not a second bill. */
  repliesFrom: z.string().nullable(),
  /** The prices when it ran: its own model's (null is unpriced), and others to project the same tokens on. */
  rateCards: z.object({ own: rateCardSchema.nullable(), others: z.array(rateCardSchema) }),
  startedBy: z.string(),
  startedAt: instantSchema,
});
export type RunBody = z.infer<typeof runBodySchema>;

export interface Run extends RunBody {
  id: string;
  desk: string;
  status: RunStatus;
  /** Why it stopped. */
  stopCause: string | null;
  /** In model calls. A second call that a reply gives rise to adds to the total. */
  progress: { done: number; total: number };
  /** Null until it ends or stops. */
  summary: Summary | null;
}

export const BLOCKS = [
  { id: "floors", title: "Free floors" },
  { id: "models", title: "Model runs" },
  { id: "probes", title: "Probes" },
] as const;

export function blockOf({ kind, model }: Run): (typeof BLOCKS)[number]["id"] {
  if (kind === "probe") return "probes";
  return model ? "models" : "floors";
}

function shareLabel({ kind, scope, status, summary }: Run): string | null {
  const share = `${summary?.cases ?? 0} of ${scope.whole} ${kind === "probe" ? "pairs" : "cases"}`;
  if (status !== "done") return `partial: ${share}`;
  const left = scope.unanswered.length;
  if (left > 0) return `subset: ${share}; no stored reply answers today's prompt for ${left}`;
  return scope.subset && `seeded subset: ${share}`;
}

/** What to print beside a run that did not grade the whole corpus, or in which calls failed; else null. */
export const scopeLabel = (run: Run) => [shareLabel(run), failedLabel(run)].filter(Boolean).join("; ") || null;

/** Such a run says nothing of its model. */
export function mostFailed({ summary }: Pick<Run, "summary">): boolean {
  return summary?.spend ? 2 * failedCalls(summary.spend) > summary.spend.calls : false;
}

/** Null when none did. */
export function failedLabel({ summary }: Run): string | null {
  const spend = summary?.spend;
  return spend && failedCalls(spend) > 0 ? `${failedCalls(spend)} of ${spend.calls} calls failed` : null;
}

export const isResult = (run: Run) => run.status === "done" && !mostFailed(run);
