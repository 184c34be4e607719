// Starts a local model, runs another tieout command pointed at it, and stops the model when that ends.
import { spawn } from "node:child_process";
import { z } from "zod";
import { startLocalServer } from "@/lib/model/local-server";
import { loadSettings, portSchema } from "@/lib/workflow/settings";
import { commonOptionsSchema, parseOptions, tell } from "./terminal";

const INTERRUPTED = 130;

const optionsSchema = commonOptionsSchema.extend({
  llamaServer: z.string().optional(),
  modelPort: portSchema.default(0),
  threads: z.coerce.number("give a number").int().positive().optional(),
  verbose: z.boolean().default(false),
});

function runTieout(words: string[], settings: Record<string, string>, signal: AbortSignal): Promise<number> {
  const child = spawn(process.execPath, [...process.argv.slice(1, 2), ...words], {
    stdio: "inherit",
    env: { ...process.env, ...settings },
  });
  signal.addEventListener("abort", () => child.kill());
  return new Promise((resolve, reject) =>
    child.on("error", reject).on("close", (code) => resolve(code ?? INTERRUPTED)),
  );
}

export async function localModel(model: string, words: string[], given: unknown): Promise<void> {
  const { workspace, llamaServer, modelPort, threads, verbose } = parseOptions(optionsSchema, given);
  const { LLAMA_SERVER, TEMPERATURE = 0, REASONING_EFFORT = "none", REASONING_TOKENS } = loadSettings();
  const thinkingTokens = REASONING_EFFORT === "none" ? undefined : REASONING_TOKENS;
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => stop.abort(new Error("Stopped.")));

  tell(`Loading ${model}…`);
  const server = await startLocalServer(
    { model, program: llamaServer ?? LLAMA_SERVER, port: modelPort, threads, thinkingTokens },
    stop.signal,
    verbose ? (text) => process.stderr.write(text) : undefined,
  );
  try {
    // The server answers one call at a time, and a call that waited in line could time out.
    const settings = { ...server.settings, TEMPERATURE: String(TEMPERATURE), EVAL_WORKERS: "1" };
    const written = Object.entries(settings).map(([name, value]) => `${name}=${value}`);
    tell(`The model is ready. To use it from another terminal, set:\n  ${written.join(" ")}`);
    const command = ["--workspace", workspace, ...(words.length > 0 ? words : ["serve"])];
    process.exitCode = await runTieout(command, settings, stop.signal);
  } finally {
    await server.stop();
  }
}
