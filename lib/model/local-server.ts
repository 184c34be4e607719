// Starts llama.cpp's server on loopback, and waits until its model is loaded.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { UsageError } from "@/lib/core/problem";

const LOOPBACK = "127.0.0.1";
/** `ggml-org/SmolLM3-3B-GGUF`, or with a quantisation: `…-GGUF:Q8_0`. */
const HUB_NAME = /^\w[\w.-]*\/[\w.-]+(?::\w+)?$/;
const CONTEXT_TOKENS = 8192;
/** Newer builds also take `--reasoning off`, which older ones refuse. */
const NO_THINKING = ["--chat-template-kwargs", JSON.stringify({ enable_thinking: false })];
const LOG_KEPT = 1500;

export interface LocalOptions {
  /** A GGUF file, or a hub name for llama-server to download once. */
  model: string;
  program: string;
  /** Zero takes any free port. */
  port: number;
  threads?: number;
  /** Lets the model think, and adds this much to the context for it. Unset turns thinking off. */
  thinkingTokens?: number;
}

export interface LocalServer {
  /** What points Tieout at it. The empty key keeps a hosted provider's key in .env from being sent. */
  settings: Record<"PROVIDER" | "BASE_URL" | "MODEL" | "API_KEY", string>;
  stop(): Promise<void>;
}

function sourceOf(model: string): { name: string; flags: string[] } {
  if (statSync(model, { throwIfNoEntry: false })?.isFile()) {
    return { name: path.basename(model, ".gguf"), flags: ["--model", model, "--offline"] };
  }
  if (HUB_NAME.test(model) && !/\.gguf$/i.test(model)) return { name: model, flags: ["--hf-repo", model] };
  throw new UsageError(`There is no file ${model}. Give a GGUF file, or a hub name such as owner/model-GGUF:Q8_0.`);
}

/** Checked first, because whatever else held the port would be sent the documents. */
async function freePort(wanted: number): Promise<number> {
  const listener = createServer().listen(wanted, LOOPBACK);
  await once(listener, "listening").catch(() => {
    throw new UsageError(`Port ${wanted} is not free. Choose another with --model-port.`);
  });
  const { port } = z.object({ port: z.int() }).parse(listener.address());
  await once(listener.close(), "close");
  return port;
}

/** `onLog` is given what the server prints until it is ready, such as a download's progress. */
export async function startLocalServer(
  { model, program, port: wanted, threads, thinkingTokens }: LocalOptions,
  signal: AbortSignal,
  onLog?: (text: string) => void,
): Promise<LocalServer> {
  const { name, flags } = sourceOf(model);
  const port = await freePort(wanted);
  const root = `http://${LOOPBACK}:${port}`;
  const context = CONTEXT_TOKENS + (thinkingTokens ?? 0);
  const options = { host: LOOPBACK, port, alias: name, "ctx-size": context, parallel: 1, threads };
  const words = Object.entries(options).flatMap(([flag, value]) => (value ? [`--${flag}`, String(value)] : []));
  const template = ["--jinja", ...(thinkingTokens === undefined ? NO_THINKING : [])];
  const server = spawn(program, [...flags, ...words, "--no-slots", ...template], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  await once(server, "spawn").catch(() => {
    throw new UsageError(`${program} could not be run. Install llama.cpp, or give its path with --llama-server.`);
  });

  let log = "";
  let state: "loading" | "ready" | "ended" = "loading";
  server.stderr.setEncoding("utf8").on("data", (text: string) => {
    log = (log + text).slice(-LOG_KEPT);
    if (state === "loading") onLog?.(text);
  });
  const ended = once(server, "close").then(() => (state = "ended"));
  const stop = async () => {
    server.kill();
    await ended;
  };

  while (state === "loading" && !signal.aborted) {
    const health = await fetch(`${root}/health`, { signal }).catch(() => null);
    if (health?.ok) {
      state = "ready";
      return { stop, settings: { PROVIDER: "openai-compatible", BASE_URL: `${root}/v1`, MODEL: name, API_KEY: "" } };
    }
    await sleep(200);
  }
  await stop();
  signal.throwIfAborted();
  throw new UsageError(`${program} ended before the model was loaded. Its last words:\n${log.trim()}`);
}
