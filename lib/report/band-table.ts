// How watched figures moved between two runs, against their bands.
import type { Band, Difference, Watched } from "@/lib/evals/bands";
import type { Prose, TableBlock, Value } from "./blocks";
import { badge, figureColumns, quiet, showCount, showTime } from "./cells";

const NOT_MEASURED: Value = { text: "–", look: "quiet", hint: "not measured" };

const STATES: Record<Difference["state"], Value> = {
  inside: badge("Inside", "neutral"),
  breach: badge("Breach", "bad"),
  better: badge("Better", "good"),
  "not-judged": quiet("Not judged"),
};

const showSize = (size: number, unit: Watched["unit"]) =>
  unit === "milliseconds" && size > 0 ? showTime(size) : showCount(size);

export function watchedCell(value: number | null, { unit, total }: Pick<Watched, "unit" | "total">): Value {
  if (value === null) return NOT_MEASURED;
  return { text: total === null ? showSize(value, unit) : `${value}/${total}` };
}

export function bandCell(band: Band | null, unit: Watched["unit"]): Value {
  return band ? { text: `±${showSize(band.width, unit)}`, hint: band.basis } : quiet("needs a repeat");
}

function changeCell({ change, unit }: Difference): Value {
  if (change === null) return { ...NOT_MEASURED, hint: "not differenced" };
  return { text: change === 0 ? "0" : `${change > 0 ? "+" : "−"}${showSize(Math.abs(change), unit)}` };
}

export function bandTable(title: string, differences: Difference[], source: Prose): TableBlock {
  return {
    kind: "table",
    title,
    columns: ["Figure", ...figureColumns("First", "Second", "Change", "Band"), "State"],
    rows: differences.map((each) => [
      each.title,
      watchedCell(each.first, each),
      watchedCell(each.second, each),
      changeCell(each),
      bandCell(each.band, each.unit),
      STATES[each.state],
    ]),
    source,
  };
}
