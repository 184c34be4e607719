// Whether a run in this workspace has earned a model the first place on a desk.
import { whyNoVerdict, winsFirstPlace } from "@/lib/evals/contest";
import { byWorth } from "@/lib/evals/corpus";
import { leadingRuns } from "@/lib/evals/leading";
import type { Run } from "@/lib/evals/run";
import type { ProviderSettings } from "@/lib/model/settings";
import type { Context } from "../context";
import { listCorpora } from "./corpora";
import { listRuns, runMarks } from "./runs";

/** The arm that asks about more records comes first. */
const LIVE_ARMS = ["model-read", "floor-first"];

/** Only the best corpus on which this model has a verdict counts, so a loss on your own work outranks any other win. */
export function earningRun(context: Context, desk: string, { PROVIDER, MODEL }: ProviderSettings): Run | null {
  const runs = listRuns(context, desk).filter(
    (run) => run.model?.model === MODEL && run.model?.provider === PROVIDER && whyNoVerdict(run) === null,
  );
  const evidence = byWorth(listCorpora(context, desk))
    .map(({ id }) => LIVE_ARMS.flatMap((arm) => leadingRuns(runs, id, "eval").get(arm) ?? []))
    .find(({ length }) => length > 0);
  const wins = (run: Run) => winsFirstPlace(runMarks(context, run, "final"), runMarks(context, run, "raw"));
  return evidence?.find(wins) ?? null;
}
