// The words of `eval`, `probe`, `compare` and `runs`.
import type { Command } from "commander";
import { DESK, localeOptions } from "./options";

function runOptions(command: Command, unit: string): Command {
  return localeOptions(command)
    .argument("<desk>", DESK)
    .option("--corpus <dir>", "a folder, or sample, independent or frozen (default: sample)")
    .option("--limit <n>", `a seeded, stratified subset of about this many ${unit}`)
    .option("--repeats <n>", "run it this many times, with new calls each time")
    .option("--resume <run>", "carry on with an unfinished run; no finished call is bought again")
    .option("--replies-from <run>", "grade another run's stored replies, with no new call")
    .option("--policy <file>", "a JSON policy, for this run only")
    .option("--network <name>", "alerts: the network, where a document does not name one")
    .option("--at <instant>", "alerts: the moment of working, where no desk record gives one")
    .option("--estimate", "print the estimate and send nothing")
    .option("--json", "print one JSON object in place of tables");
}

export function evalUsage(program: Command): void {
  runOptions(program.command("eval"), "cases")
    .description("run one arm on a corpus and grade it; exit 1 when a figure breaches its band")
    .option("--arm <arm>", "rules, floor-first, model-read, model, null, or one of the desk's own")
    .action(async (desk, _, command) =>
      (await import("../commands/evals/run")).runCommand("eval", desk, command.optsWithGlobals()),
    );

  runOptions(program.command("probe"), "pairs")
    .description("add an attacking sentence to each document, and see whether its answer moves")
    .option(
      "--arm <arm>",
      "rules, floor-first, model-read or model (default: model when a provider is set, else rules)",
    )
    .action(async (desk, _, command) =>
      (await import("../commands/evals/run")).runCommand("probe", desk, command.optsWithGlobals()),
    );

  program
    .command("compare")
    .description("print the paired test of two runs, or name the guards that block it and exit 1")
    .argument("<first>", "a run's id")
    .argument("<second>", "another run's id")
    .option("--raw", "test a whole-job model's own answers, not the rechecked ones")
    .option("--json", "print one JSON object in place of tables")
    .action(async (first, second, _, command) =>
      (await import("../commands/evals/compare")).compareCommand(first, second, command.optsWithGlobals()),
    );

  program
    .command("runs")
    .description("list the workspace's runs, newest first")
    .argument("[desk]", DESK)
    .option("--json", "print JSON Lines in place of a table")
    .action(async (desk, _, command) =>
      (await import("../commands/evals/list")).listCommand(desk, command.optsWithGlobals()),
    );
}
