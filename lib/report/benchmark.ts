// The figures that `npm run bench` writes to data/benchmark.json.
import { z } from "zod";

export const benchmarkSchema = z.object({
  measuredAt: z.union([z.iso.date(), z.iso.datetime({ offset: true })]),
  hardware: z.string(),
  command: z.string(),
  figures: z.array(
    z.object({
      id: z.string(),
      work: z.string(),
      size: z.string(),
      value: z.number(),
      unit: z.string(),
      /** In the same unit. */
      baseline: z.object({ name: z.string(), value: z.number() }).nullable(),
      target: z.string(),
      /** Null where there is no target to meet. */
      met: z.boolean().nullable(),
    }),
  ),
});
export type Benchmark = z.infer<typeof benchmarkSchema>;
