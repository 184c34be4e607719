// What a kind of long work gives the job runner.
import type { z } from "zod";
import type { Context } from "../context";

export interface JobControl {
  id: number;
  /** Cheap enough to call for every item; it also renews the lease. */
  progress(done: number, total: number | null, note?: string): void;
  /** Aborted when a person asks the job to stop. */
  signal: AbortSignal;
}

export interface JobHandler<Params = unknown> {
  paramsSchema: z.ZodType<Params>;
  /** Returns any JSON. After a kill it is run again with the same parameters, so it must resume or be repeatable. */
  run(context: Context, params: Params, control: JobControl): Promise<unknown>;
}
