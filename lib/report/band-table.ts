// How watched figures moved between two runs, against their bands.
import type { Band, Difference, Watched } from "@/lib/evals/bands";
import type { Prose, TableBlock, Value } from "./blocks";
import { badge, figureColumns, quiet, showCount, showTime } from "./cells";

/** No command would fill it: a finished run either counted a figure or did not. */
const NOT_MEASURED = quiet("–");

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

export function bandCells(band: Band | null, unit: Watched["unit"]): [width: Value, basis: Value] {
  return band
    ? [{ text: `±${showSize(band.width, unit)}` }, quiet(band.basis)]
    : [quiet("none"), quiet("too few runs for one")];
}

function changeCell({ change, unit }: Difference): Value {
  if (change === null) return NOT_MEASURED;
  return { text: change === 0 ? "0" : `${change > 0 ? "+" : "−"}${showSize(Math.abs(change), unit)}` };
}

export function bandTable(title: string, differences: Difference[], source: Prose): TableBlock {
  return {
    kind: "table",
    title,
    description: "A dash is a figure that one run did not measure. It is never differenced.",
    columns: ["Figure", ...figureColumns("First", "Second", "Change", "Band"), "Basis", "State"],
    rows: differences
      .filter(({ first, second }) => first !== null || second !== null)
      .map((each) => [
        each.title,
        watchedCell(each.first, each),
        watchedCell(each.second, each),
        changeCell(each),
        ...bandCells(each.band, each.unit),
        STATES[each.state],
      ]),
    source,
  };
}
