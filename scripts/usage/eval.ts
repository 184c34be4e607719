// The words of `eval`, `probe`, `compare`, `runs` and `report`.
import type { Command } from "commander";
import { DESK, localeOptions } from "./options";

function runOptions(command: Command, unit: string): Command {
  return localeOptions(command)
    .argument("<desk>", DESK)
    .option("--corpus <dir>", "a folder, or sample, independent, frozen or frozen-2 (default: sample)")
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
    .option("--raw", "test the answers with the model first, not the records in which it is a second opinion")
    .option("--json", "print one JSON object in place of tables")
    .action(async (first, second, _, command) =>
      (await import("../commands/evals/compare")).compareCommand(first, second, command.optsWithGlobals()),
    );

  program
    .command("report")
    .description("write the desk's report as pages that open with no server; the figures given are kept")
    .argument("<desk>", DESK)
    .requiredOption("--out <folder>", "a new or empty folder, or an earlier report's")
    .option("--corpus <name>", "the corpus to report on (default: the report's own choice)")
    .option("--documents", "include the documents, their records and the model's calls")
    .option("--volume <n>", "documents a month")
    .option("--hourly-cost <dollars>", "what an analyst's hour costs")
    .option("--minutes-by-hand <n>", "minutes for one document without Tieout")
    .option("--minutes-sure <n>", "minutes to confirm a sure record")
    .option("--minutes-unsure <n>", "minutes to settle an unsure record")
    .option("--wrong-cost <dollars>", "what a wrong record costs when nobody notices")
    .option("--model-upkeep <dollars>", "what the model costs a month, besides its calls")
    .action(async (desk, _, command) =>
      (await import("../commands/evals/report")).reportCommand(desk, command.optsWithGlobals()),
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
