// How each desk asks a model to read.

import type { ModelReader } from "./prompt";

export const MODEL_READERS: Readonly<Record<string, ModelReader>> = {};
