// What the form that starts a run offers.
import { armsOf, isPaid } from "@/lib/evals/arms";
import { SHIPPED_CORPORA } from "@/lib/evals/corpus";
import type { Option } from "./blocks";
import { corporaFromFocus, type Report } from "./report";
import { corpusLabel } from "./sources";

export interface RunChoices {
  arms: (Option & { description: string; probed: boolean })[];
  /** A stored corpus by its id, or a shipped one that this workspace has not used yet by its name. */
  corpora: Option[];
}

export function runChoices(report: Report): RunChoices {
  const stored = corporaFromFocus(report);
  const unused = SHIPPED_CORPORA.filter(({ name }) => !stored.some((each) => each.shipped && each.name === name));
  return {
    arms: armsOf(report.measures).map((arm) => ({
      value: arm.id,
      label: `${arm.title} (${isPaid(arm) ? "paid" : "free"})`,
      description: arm.description,
      probed: arm.id === "rules" || (isPaid(arm) && arm.id !== "stateless"),
    })),
    corpora: [
      ...stored.map((corpus) => ({ value: String(corpus.id), label: corpusLabel(report, corpus) })),
      ...unused.toReversed().map(({ name }) => ({ value: name, label: name })),
    ],
  };
}
