// The words of `local-model`.
import type { Command } from "commander";

const EXAMPLES = `
Examples:
  tieout local-model model.gguf                        the dashboard, reading with that model
  tieout local-model model.gguf -- work alerts inbox   one command, after which the model is stopped`;

export function modelUsage(program: Command): void {
  program
    .command("local-model")
    .description("start a model on this machine, and run Tieout pointed at it")
    .argument("<model>", "a GGUF file, or a hub name such as owner/model-GGUF:Q8_0")
    .argument("[command...]", "the tieout command to run, after -- (default: serve)")
    .option("--llama-server <path>", "llama.cpp's server (default: LLAMA_SERVER, else llama-server on PATH)")
    .option("--model-port <n>", "the model's port on 127.0.0.1 (default: any free one)")
    .option("--threads <n>", "how many cores the model may use")
    .option("--verbose", "show what llama-server prints while it loads")
    .addHelpText("after", EXAMPLES)
    .action(async (model, words, _, command) =>
      (await import("../commands/local-model")).localModel(model, words, command.optsWithGlobals()),
    );
}
