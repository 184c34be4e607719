// The settings that a count sheet may print for itself, and that the policy gives otherwise.
import { z } from "zod";
import { thresholdSchema as amount, typedPercent } from "@/lib/core/typed";

export const percent = typedPercent().regex(
  /^\d{1,2}(\.\d{1,3})?$/,
  "a percentage with at most three decimals, such as 0.500",
);
export const sessions = z.int().min(1).max(365);

export const thresholdsSchema = z.object({
  tolerance_percent: percent,
  tolerance_floor: amount,
  immaterial_floor: amount,
  sessions_to_convict: sessions,
});
export type Thresholds = z.infer<typeof thresholdsSchema>;
