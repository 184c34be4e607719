// Starts and times whole processes.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, createReadStream, mkdtempSync, openSync, readFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";

export const COMMAND = path.resolve("dist/tieout.js");

export interface Timing {
  seconds: number;
  megabytes: number;
  output(): string;
  countLines(): Promise<number>;
}

/** Throws unless the process exits with 0. */
export async function timed(
  scratch: string,
  program: string,
  words: string[],
  env: Record<string, string> = {},
): Promise<Timing> {
  const folder = mkdtempSync(path.join(scratch, "process-"));
  const inside = (name: string) => path.join(folder, name);
  const streams = [openSync(inside("out"), "w"), openSync(inside("err"), "w")];
  const preload = `--require ${JSON.stringify(path.resolve("scripts/bench/peak.cjs"))}`;
  const startedAt = performance.now();
  // A process starts with its parent's memory as its peak, so a small shell stands between the two.
  const child = spawn("sh", ["-c", '"$@"; exit $?', "sh", program, ...words], {
    env: { ...process.env, PROVIDER: "", NODE_OPTIONS: preload, PEAK_FILE: inside("peak"), ...env },
    stdio: ["ignore", ...streams],
  });
  const [code] = await once(child, "exit");
  const seconds = (performance.now() - startedAt) / 1000;
  streams.forEach((stream) => closeSync(stream));
  if (code !== 0)
    throw new Error(`${words.join(" ")} exited with ${code}:\n${readFileSync(inside("err"), "utf8").slice(-2000)}`);
  const kilobytes = Math.max(...readFileSync(inside("peak"), "utf8").split("\n").map(Number));
  async function countLines() {
    let count = 0;
    await once(
      createInterface(createReadStream(inside("out"))).on("line", () => count++),
      "close",
    );
    return count;
  }
  return {
    seconds,
    megabytes: (kilobytes * 1024) / 1e6,
    output: () => readFileSync(inside("out"), "utf8"),
    countLines,
  };
}

export interface Home {
  folder: string;
  run(...words: string[]): Promise<Timing>;
}

export function newHome(scratch: string): Home {
  const folder = mkdtempSync(path.join(scratch, "home-"));
  return { folder, run: (...words) => timed(scratch, process.execPath, [COMMAND, ...words], { TIEOUT_HOME: folder }) };
}

/** Runs a server until the work is done. It is ready when it prints its address. */
export async function whileServing<T>(
  words: string[],
  env: Record<string, string>,
  work: (address: string) => Promise<T>,
): Promise<T> {
  const server = spawn(process.execPath, words, {
    env: { ...process.env, PROVIDER: "", NEXT_TELEMETRY_DISABLED: "1", ...env },
  });
  try {
    const address = await new Promise<string>((resolve, reject) => {
      const watch = (line: string) => /http:\/\/127[\d.:]+/.exec(line)?.forEach((found) => resolve(found));
      for (const stream of [server.stdout, server.stderr]) createInterface(stream).on("line", watch);
      server.on("exit", () => reject(new Error(`${words.join(" ")} ended before it listened.`)));
    });
    return await work(address);
  } finally {
    if (server.kill()) await once(server, "exit");
  }
}

export function serving<T>({ folder }: Home, work: (address: string) => Promise<T>): Promise<T> {
  return whileServing([COMMAND, "serve", "--port", "0"], { TIEOUT_HOME: folder }, work);
}

/** The nearest-rank percentile. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}

export function medianOf(runs: Timing[]): Timing {
  const median = runs.toSorted((a, b) => a.seconds - b.seconds)[runs.length >> 1];
  assert.ok(median);
  return median;
}

/** The run with the median time, of three. */
export const medianRun = async (run: () => Promise<Timing>) => medianOf([await run(), await run(), await run()]);

/** Milliseconds until the last byte, one request at a time, after a warm-up. */
export async function pageP95(url: string, requests: number): Promise<number> {
  const times: number[] = [];
  for (let sent = -Math.ceil(requests / 5); sent < requests; sent += 1) {
    const startedAt = performance.now();
    const response = await fetch(url);
    await response.arrayBuffer();
    if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
    if (sent >= 0) times.push(performance.now() - startedAt);
  }
  return percentile(times, 0.95);
}
