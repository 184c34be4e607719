// The soak's processes: the server and the commands, any of which may be killed or meet a full disk.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { COMMAND } from "../bench/processes";

export interface Ended {
  /** Null when it was killed. */
  status: number | null;
  stdout: string;
  stderr: string;
}

export class Processes {
  readonly commands = new Set<ChildProcess>();
  server: ChildProcess | undefined;
  private address: Promise<string | null> | undefined;

  constructor(
    readonly home: string,
    /** The most kilobytes that the next process may write into any file, or null for no limit. */
    private readonly room: () => number | null,
  ) {}

  private start(words: string[], room: number | null) {
    const script = `ulimit -f ${room ?? "unlimited"}; exec "$@"`;
    const env = { ...process.env, PROVIDER: "", LOG_LEVEL: "silent", TIEOUT_HOME: this.home };
    return spawn("bash", ["-c", script, "-", process.execPath, COMMAND, ...words], { env });
  }

  /** A `spared` command is neither killed nor cramped. */
  async run(words: string[], spared = false): Promise<Ended> {
    const child = this.start(words, spared ? null : this.room());
    if (!spared) this.commands.add(child);
    const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
    this.commands.delete(child);
    return { status: child.exitCode, stdout, stderr };
  }

  /** Starts the server if none runs. Null when it ended before it listened. */
  serving(): Promise<string | null> {
    return (this.address ??= new Promise((resolve) => {
      const server = (this.server = this.start(["serve", "--port", "0"], this.room()));
      server.stdout.resume();
      createInterface(server.stderr).on("line", (line) => /http:\/\/127[\d.:]+/.exec(line)?.forEach(resolve));
      server.on("exit", () => {
        [this.server, this.address] = [undefined, undefined];
        resolve(null);
      });
    }));
  }

  async stopServer(): Promise<void> {
    const { server } = this;
    if (server?.kill()) await once(server, "exit");
  }
}
