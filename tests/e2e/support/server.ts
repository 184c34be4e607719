// The built product on a data folder and a port of its own.
import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

const COMMAND = path.resolve(import.meta.dirname, "../../../dist/tieout.js");
const START_LIMIT_MS = 90_000;

export async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const address = listener.address();
  await once(listener.close(), "close");
  if (address === null || typeof address === "string") throw new Error("The system gave no free port.");
  return address.port;
}

export class Tieout {
  private readonly folder = mkdtempSync(path.join(tmpdir(), "tieout-e2e-"));
  private server: ChildProcess | undefined;
  private port = 0;
  readonly home = path.join(this.folder, "home");
  /** All that the server has printed. */
  output = "";

  /** A test may add settings before a restart. An empty PROVIDER keeps a developer's own .env out of the tests. */
  constructor(readonly settings: Record<string, string> = {}) {}

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  private get environment() {
    return { ...process.env, PROVIDER: "", TIEOUT_HOME: this.home, ...this.settings };
  }

  async start(): Promise<void> {
    this.port ||= await freePort();
    const server = spawn(process.execPath, [COMMAND, "serve", "--port", String(this.port)], { env: this.environment });
    this.server = server;
    for (const stream of [server.stdout, server.stderr]) stream.on("data", (chunk) => (this.output += chunk));
    const limit = Date.now() + START_LIMIT_MS;
    while (server.exitCode === null && Date.now() < limit) {
      if (await fetch(`${this.url}/icon.svg`).then(Boolean, () => false)) return;
      await sleep(100);
    }
    throw new Error(`tieout serve did not start. Was \`npm run build\` run?\n${this.output}`);
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    const { server } = this;
    if (!server || server.exitCode !== null || server.signalCode !== null) return;
    server.kill(signal);
    await once(server, "exit");
  }

  /** Kills the server with no chance to tidy up, and starts it on the same port and data. */
  async restart(): Promise<void> {
    await this.stop("SIGKILL");
    await this.start();
  }

  /** Runs the command on the server's data and gives its standard output. Throws unless it exits with 0. */
  async run(...words: string[]): Promise<string> {
    const options = { env: this.environment, maxBuffer: 2 ** 26 };
    return (await promisify(execFile)(process.execPath, [COMMAND, ...words], options)).stdout;
  }

  /** Runs the command however it ends. `child` is there for a test that kills it. */
  command(words: string[], input = "") {
    const child = spawn(process.execPath, [COMMAND, ...words], { env: this.environment });
    child.stdin.on("error", () => null).end(input);
    const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
    return Object.assign(
      ended.then(([stdout, stderr, [status, signal]]) => ({ status, signal, stdout, stderr })),
      { child },
    );
  }

  /** Writes a file for the command or an upload, and gives its path. */
  file(name: string, content: string): string {
    const file = path.join(this.folder, name);
    writeFileSync(file, content);
    return file;
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
