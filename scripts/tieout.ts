#!/usr/bin/env node
// The tieout command. Each subcommand loads its code only when it runs.
import { Command, CommanderError, Option } from "commander";
import { InputError, UsageError } from "@/lib/core/problem";
import { explainFailure } from "@/lib/workflow/failure";
import { version } from "../package.json";
import { localeOptions, workspaceOption } from "./commands/options";

const program = new Command("tieout")
  .description("A reviewer dashboard for prevention alerts, cash differences and count-room variances.")
  .version(version)
  .exitOverride()
  .showHelpAfterError("Add --help to see the options.")
  .configureHelp({ showGlobalOptions: true })
  .addOption(workspaceOption());

const DESK = "alerts, cash or drop";

program
  .command("serve")
  .description("start the dashboard")
  .option("--port <n>", "the port (default: PORT, else 3000)")
  .option("--host <host>", "the address to listen on", "127.0.0.1")
  .action(async (_, command) => (await import("./commands/serve")).serve(command.optsWithGlobals()));

localeOptions(program.command("work"))
  .description("read documents, decide each, and put the records in the queue")
  .argument("<desk>", DESK)
  .argument("<path...>", "files, folders, or - for standard input")
  .option("--json", "print JSON Lines in place of a table")
  .addOption(
    new Option("--reader <reader>", "default: floor-first when a provider is set, else rules").choices([
      "rules",
      "floor-first",
      "model",
    ]),
  )
  .option("--policy <file>", "a JSON policy, saved as the workspace's next version")
  .option("--network <name>", "alerts: the network, where a document does not name one")
  .option("--at <instant>", "alerts: the moment of working, such as 2026-03-13T08:00:00Z (default: now)")
  .option("--desk-records <file>", "alerts: what your own queue knows of each alert, as JSON")
  .action(async (desk, paths, _, command) =>
    (await import("./commands/work")).work(desk, paths, command.optsWithGlobals()),
  );

program
  .command("export")
  .description("print records, with who confirmed them and when")
  .argument("<desk>", DESK)
  .addOption(new Option("--format <format>", "the output's form").choices(["csv", "json"]).default("csv"))
  .addOption(
    new Option("--status <status>", "only records in this state").choices([
      "waiting",
      "flagged",
      "confirmed",
      "resolved",
    ]),
  )
  .option("--from <date>", "the first document date, as YYYY-MM-DD")
  .option("--to <date>", "the last document date, as YYYY-MM-DD")
  .option("--list <name>", "alerts: outcomes (in each network's codes) or fee-claims, in place of the records")
  .action(async (desk, _, command) =>
    (await import("./commands/export")).exportCommand(desk, command.optsWithGlobals()),
  );

program
  .command("run-job <id>", { hidden: true })
  .action(async (id) => (await import("./commands/run-job")).runJobCommand(id));

function exitCodeOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  process.stderr.write(`tieout: ${explainFailure(error)}\n`);
  if (process.env.TIEOUT_DEBUG) console.error(error);
  if (error instanceof UsageError) return 2;
  return error instanceof InputError ? 1 : 3;
}

// A reader such as `head` may close the pipe early; that is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" ? 0 : exitCodeOf(error)),
);

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = exitCodeOf(error);
}
