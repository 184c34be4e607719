// Keeps one process beside the server to tend the connections, so that their work never holds up a page.
import { type ChildProcess, fork } from "node:child_process";
import { allConnections } from "@/db/connections";
import { packagePath, type Store } from "../context";
import { loadSettings } from "../settings";

const LOOK_EVERY_MS = 500;
const RESTART_AFTER_MS = 2000;

/** With no connection there is no such process. It ends by itself when the server does, however that ends. */
export function keepTending(store: Store): void {
  let tender: ChildProcess | undefined;
  const forget = () => setTimeout(() => (tender = undefined), RESTART_AFTER_MS).unref();
  setInterval(() => {
    try {
      if (tender || allConnections(store).length === 0) return;
      const execArgv = [`--max-old-space-size=${loadSettings().WORKER_MEMORY_MB}`];
      tender = fork(packagePath("dist", "tieout.js"), ["tend"], { execArgv })
        .on("error", () => null)
        .once("close", forget);
    } catch {
      // A store or a setting that is at fault is named by the next request.
    }
  }, LOOK_EVERY_MS).unref();
}
