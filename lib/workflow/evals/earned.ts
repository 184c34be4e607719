// What the runs in this workspace have earned a model on a desk, or cost it.
import { RULES_ARM } from "@/lib/evals/arms";
import { canPair, contestOf, whyNoVerdict, winsFirstPlace } from "@/lib/evals/contest";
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
function evidenceOn(context: Context, desk: string, { PROVIDER, MODEL }: ProviderSettings): Run[] {
  const runs = listRuns(context, desk).filter(
    (run) => run.model?.model === MODEL && run.model?.provider === PROVIDER && whyNoVerdict(run) === null,
  );
  const evidence = byWorth(listCorpora(context, desk))
    .map(({ id }) => LIVE_ARMS.flatMap((arm) => leadingRuns(runs, id, "eval").get(arm) ?? []))
    .find(({ length }) => length > 0);
  return evidence ?? [];
}

/** The run that has earned the model the first place. */
export function earningRun(context: Context, desk: string, settings: ProviderSettings): Run | null {
  const wins = (run: Run) => winsFirstPlace(runMarks(context, run, "final"), runMarks(context, run, "raw"));
  return evidenceOn(context, desk, settings).find(wins) ?? null;
}

/** The run in which more records were wrong while sure with the model than with the rules alone. */
export function barringRun(context: Context, desk: string, settings: ProviderSettings): Run | null {
  function isRiskier(run: Run): boolean {
    const alone = listRuns(context, desk).filter((other) => other.arm === RULES_ARM.id && canPair(other, run));
    return alone.some((other) => {
      const { rules, model } = contestOf(runMarks(context, other, "final"), runMarks(context, run, "final"));
      return model.wrongWhileSure > rules.wrongWhileSure;
    });
  }
  return evidenceOn(context, desk, settings).find(isRiskier) ?? null;
}
