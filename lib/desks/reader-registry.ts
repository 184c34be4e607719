// How each desk asks a model to read.
import { cashModelReader } from "./cash/prompt";
import { dropModelReader } from "./drop/prompt";
import type { ModelReader } from "./prompt";

export const MODEL_READERS: Readonly<Record<string, ModelReader>> = { cash: cashModelReader, drop: dropModelReader };
