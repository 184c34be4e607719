#!/usr/bin/env node
// The tieout command. Each subcommand loads its code only when it runs.
import { Command, CommanderError } from "commander";
import { InputError, UsageError } from "@/lib/core/problem";
import { explainFailure } from "@/lib/workflow/failure";
import { version } from "../package.json";
import { USAGES } from "./usage";
import { workspaceOption } from "./usage/options";

const program = new Command("tieout")
  .description("A reviewer dashboard for prevention alerts, cash differences and count-room variances.")
  .version(version)
  .exitOverride()
  .showHelpAfterError("Add --help to see the options.")
  .configureHelp({ showGlobalOptions: true })
  .addOption(workspaceOption());

for (const addUsage of USAGES) addUsage(program);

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
