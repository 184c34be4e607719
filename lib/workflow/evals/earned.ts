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
function evidenceIn(all: Run[], corpora: { id: number }[], { PROVIDER, MODEL }: ProviderSettings): Run[] {
  const runs = all.filter(
    (run) => run.model?.model === MODEL && run.model?.provider === PROVIDER && whyNoVerdict(run) === null,
  );
  const evidence = corpora
    .map(({ id }) => LIVE_ARMS.flatMap((arm) => leadingRuns(runs, id, "eval").get(arm) ?? []))
    .find(({ length }) => length > 0);
  return evidence ?? [];
}

export interface Standing {
  /** The run that has earned the model the first place. */
  earned: Run | null;
  /** The run in which more records were wrong while sure with the model than with the rules alone. */
  barred: Run | null;
}

export function standingOf(context: Context, desk: string, settings: ProviderSettings): Standing {
  const runs = listRuns(context, desk);
  const finalMarks = (run: Run) => runMarks(context, run, "final");
  const wins = (run: Run) => winsFirstPlace(finalMarks(run), runMarks(context, run, "raw"));
  const isRiskier = (run: Run) =>
    runs
      .filter((alone) => alone.arm === RULES_ARM.id && canPair(alone, run))
      .map((alone) => contestOf(finalMarks(alone), finalMarks(run)))
      .some(({ rules, model }) => model.wrongWhileSure > rules.wrongWhileSure);
  const evidence = evidenceIn(runs, byWorth(listCorpora(context, desk)), settings);
  return { earned: evidence.find(wins) ?? null, barred: evidence.find(isRiskier) ?? null };
}
