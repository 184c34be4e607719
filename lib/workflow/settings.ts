// The settings: from the environment, else from .env in the working folder.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { parseEnv } from "node:util";
import envPaths from "env-paths";
import { z } from "zod";
import { UsageError } from "@/lib/core/problem";
import { providerSettingsSchema } from "@/lib/model/settings";

export const portSchema = z.coerce.number("a port is a number").int().min(0).max(65535);

export const settingsSchema = providerSettingsSchema.safeExtend({
  TIEOUT_HOME: z
    .string()
    .default(() => envPaths("tieout", { suffix: "" }).data)
    .meta({ description: "The data folder. Default: the platform's per-user data folder." }),
  PORT: portSchema.default(3000).meta({ description: "The dashboard's port. Default: 3000." }),
  ALLOWED_HOSTS: z
    .string()
    .regex(/^[\w.\s,[\]:-]*$/, "host names with commas between them, such as tieout.example.com")
    .default("")
    .meta({ description: "Further host names that the dashboard answers to, with commas between them." }),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: "an address such as https://tieout.example.com" })
    .optional()
    .meta({ description: "The dashboard's address as others reach it, for links in notices. Default: its own." }),
  WORKERS: z.coerce
    .number()
    .int()
    .min(2)
    .max(32)
    .default(3)
    .meta({ description: "How many jobs, such as imports, run at once. Default: 3." }),
  WORKER_MEMORY_MB: z.coerce
    .number()
    .int()
    .min(64)
    .default(2048)
    .meta({ description: "The most memory that one job's objects may take. Default: 2048." }),
  LOG_LEVEL: z
    .enum(["debug", "info", "warn", "error", "silent"])
    .default("info")
    .meta({ description: "`info` logs changes and refusals, `debug` every request. Default: `info`." }),
});
export type Settings = z.infer<typeof settingsSchema>;

/** An empty variable means unset, whatever .env says. */
export function loadSettings(
  environment: Record<string, string | undefined> = process.env,
  folder = process.cwd(),
): Settings {
  const file = path.join(/*turbopackIgnore: true*/ folder, ".env");
  const fromFile = existsSync(file) ? parseEnv(readFileSync(file, "utf8")) : {};
  const given = Object.entries({ ...fromFile, ...environment }).filter(([, value]) => value);
  const parsed = settingsSchema.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    throw new UsageError(
      parsed.error.issues.map((issue) => `The setting ${issue.path.join(".")} is wrong: ${issue.message}`).join("\n"),
    );
  }
  return { ...parsed.data, TIEOUT_HOME: path.resolve(/*turbopackIgnore: true*/ folder, parsed.data.TIEOUT_HOME) };
}

export function publicUrl({ PUBLIC_URL, PORT } = loadSettings()): string {
  return new URL(PUBLIC_URL ?? `http://127.0.0.1:${PORT}`).origin;
}
