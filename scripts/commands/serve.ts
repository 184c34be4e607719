// `tieout serve`.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { hostname } from "node:os";
import path from "node:path";
import { z } from "zod";
import { UsageError } from "@/lib/core/problem";
import { bracketed, doorOf, hasUsers, isEverywhere, isLoopback, NEEDS_USERS } from "@/lib/workflow/access/hosts";
import { folderSecret } from "@/lib/workflow/access/secrets";
import { keepTending } from "@/lib/workflow/connections/supervise";
import { checkpointWhenQuiet, packagePath } from "@/lib/workflow/context";
import { reviveJobs } from "@/lib/workflow/jobs/jobs";
import { loadSettings, portSchema } from "@/lib/workflow/settings";
import { frontDoor } from "./front-door";
import { serverLog } from "./server-log";
import { commonOptionsSchema, openContext, parseOptions, tell } from "./terminal";

const optionsSchema = commonOptionsSchema.extend({ port: portSchema.optional(), host: z.string() });

async function listen(server: Server, port: number, host: string): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const taken = error instanceof Error && "code" in error && error.code === "EADDRINUSE";
    const cause = taken ? "another program is using that port. Choose one with --port" : String(error);
    throw new UsageError(`Cannot listen on ${host}:${port}: ${cause}.`);
  }
  const address = server.address();
  return typeof address === "object" && address ? address.port : port;
}

export async function serve(given: unknown): Promise<void> {
  const { host, workspace, ...options } = parseOptions(optionsSchema, given);
  const settings = loadSettings();
  const root = packagePath();
  if (!existsSync(path.join(root, ".next", "BUILD_ID")))
    throw new UsageError("The dashboard is not built. Run `npm run build`.");
  const { store } = await openContext(workspace);
  if (!isLoopback(host) && !hasUsers(store)) throw new UsageError(`--host ${host}: ${NEEDS_USERS}`);
  Object.assign(process.env, {
    NODE_ENV: "production",
    NEXT_TELEMETRY_DISABLED: "1",
    // The key in the build is shared by every install of one tarball.
    NEXT_SERVER_ACTIONS_ENCRYPTION_KEY: folderSecret(store, "action"),
    TIEOUT_ROOT: root,
    TIEOUT_HOME: settings.TIEOUT_HOME,
  });

  // An upload of 2 GB may take longer than Node's five minutes.
  const server = createServer({ requestTimeout: 0 });
  const port = await listen(server, options.port ?? settings.PORT, host);
  const origin = `http://${bracketed(host)}:${port}`;
  // Next follows a server action's redirect by calling itself, and must not take the address for that from a request.
  process.env.__NEXT_PRIVATE_ORIGIN = origin;
  process.env.PUBLIC_URL = settings.PUBLIC_URL ?? (isEverywhere(host) ? `http://${hostname()}:${port}` : origin);
  const ready = import("next").then(async ({ default: next }) => {
    const app = next({ dev: false, dir: root, hostname: host, port });
    await app.prepare();
    return app.getRequestHandler();
  });
  const publicHost = settings.PUBLIC_URL && new URL(settings.PUBLIC_URL).hostname;
  const door = doorOf(host, [...settings.ALLOWED_HOSTS.split(/[\s,]+/), publicHost ?? ""].filter(Boolean));
  server.on(
    "request",
    frontDoor(store, door, serverLog(settings), async (request, response) => (await ready)(request, response)),
  );
  await ready.catch((error: unknown) => {
    server.close();
    throw error;
  });
  reviveJobs(store);
  keepTending(store);
  checkpointWhenQuiet(store);
  store.goFirst();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(0));
  tell(`Tieout is at ${origin}/${workspace}\nIts data is in ${settings.TIEOUT_HOME}`);
}
