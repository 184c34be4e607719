// The settings as the report may show them: their names and defaults, and never a value but the model's.
import { whyNoModel } from "@/lib/model/settings";
import type { Setup } from "@/lib/report/evidence";
import { type Settings, settingsSchema } from "../settings";

/** Its default is a path on this machine. */
const UNSHOWN_DEFAULTS = ["TIEOUT_HOME"];

export function setupOf(settings: Settings): Setup {
  const { PROVIDER, MODEL, BASE_URL, MAX_CALLS_PER_DAY } = settings;
  const host = BASE_URL ? new URL(BASE_URL).host : null;
  return {
    provider: PROVIDER && MODEL && !whyNoModel(settings) ? { protocol: PROVIDER, model: MODEL, host } : null,
    callsPerDay: MAX_CALLS_PER_DAY,
    settings: Object.entries(settingsSchema.shape).map(([name, schema]) => {
      const fallback = UNSHOWN_DEFAULTS.includes(name) ? undefined : schema.safeParse(undefined).data;
      return {
        name,
        description: schema.description ?? "",
        fallback: String(fallback ?? "") || null,
      };
    }),
  };
}
