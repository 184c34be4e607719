// The hidden command that tends the connections beside `serve`.
import { tend } from "@/lib/workflow/connections/tend";
import { sharedStore } from "@/lib/workflow/context";
import { loadSettings } from "@/lib/workflow/settings";
import { serverLog } from "./server-log";

/** Long enough for a message that is on its way to be noted as sent, so that it does not go again. */
const GRACE_MS = 3000;

export async function tendCommand(): Promise<void> {
  const log = serverLog(loadSettings());
  const ending = new AbortController();
  const end = () => {
    ending.abort();
    setTimeout(() => process.exit(0), GRACE_MS);
  };
  for (const event of ["disconnect", "SIGINT", "SIGTERM"]) process.once(event, end);
  if (!process.connected) return;
  await tend(sharedStore(), ending.signal, (connection, cause) => log.warn({ connection }, cause));
  process.exit(0);
}
