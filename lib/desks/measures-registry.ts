// What each desk gives the evals. Apart from the other registries, so that live work never loads a generator.
import { alertsMeasures } from "./alerts/measures";
import { cashMeasures } from "./cash/measures";
import { dropMeasures } from "./drop/measures";
import type { Measures } from "./measures";

export const MEASURES: Readonly<Record<string, Measures>> = {
  alerts: alertsMeasures,
  cash: cashMeasures,
  drop: dropMeasures,
};
