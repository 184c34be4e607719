// How each desk asks a model to read.
import { alertsModelReader } from "./alerts/prompt";
import { cashModelReader } from "./cash/prompt";
import { dropModelReader } from "./drop/prompt";
import type { ModelReader } from "./prompt";

export const MODEL_READERS: Readonly<Record<string, ModelReader>> = {
  alerts: alertsModelReader,
  cash: cashModelReader,
  drop: dropModelReader,
};
