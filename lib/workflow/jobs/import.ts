// Imports a batch of uploads, outside the server's event loop.
import { type Batch, batchSchema } from "../uploads/batch";
import { takeIn } from "../uploads/take-in";
import type { JobHandler } from "./handler";

export const importJob: JobHandler<Batch> = { paramsSchema: batchSchema, run: takeIn };
