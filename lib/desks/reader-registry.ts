// How each desk asks a model to read.
import { dropModelReader } from "./drop/prompt";
import type { ModelReader } from "./prompt";

export const MODEL_READERS: Readonly<Record<string, ModelReader>> = { drop: dropModelReader };
