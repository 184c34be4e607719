// The server's log: JSON lines on standard error, with no card number or key in them.
import { format } from "node:util";
import { destination, type Logger, pino, stdTimeFunctions } from "pino";
import type { Settings } from "@/lib/workflow/settings";

/** Twelve digits or more, however they are spaced or escaped. Hiding a long id too does a log no harm. */
const CARD_LIKE = /\d(?:(?:[ +-]|%20)?\d){11,}/g;
const TOKEN = /tieout_[\w-]{20,}/g;

export function withoutSecrets(line: string, key: string | undefined): string {
  const keyless = key ? line.replaceAll(JSON.stringify(key).slice(1, -1), "[key]") : line;
  return keyless.replace(TOKEN, "[token]").replace(CARD_LIKE, "[number]");
}

export function serverLog({ LOG_LEVEL, API_KEY }: Settings): Logger {
  const log = pino(
    {
      level: LOG_LEVEL,
      base: null,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      hooks: { streamWrite: (line) => withoutSecrets(line, API_KEY) },
    },
    destination({ dest: 2, sync: true }),
  );
  // Next reports a page's fault on the console. A failed query's message goes on to list its parameters, which may be a document.
  const firstLine = (said: unknown[]) =>
    format(...said)
      .trim()
      .split("\n")[0];
  console.error = (...said) => log.error(process.env.TIEOUT_DEBUG ? format(...said) : firstLine(said));
  console.warn = (...said) => log.warn(firstLine(said));
  return log;
}
