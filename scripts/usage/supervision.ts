// The words of `close`, `reopen`, `verify` and `audit`.
import { type Command, Option } from "commander";
import { DESK } from "./options";

const months = () => import("../commands/months");
const MONTH = ["--month <month>", "such as 2026-03"] as const;

export function supervisionUsage(program: Command): void {
  program
    .command("close")
    .description("close a month and write its pack; for a month that is closed, write that pack again")
    .argument("<desk>", DESK)
    .requiredOption(...MONTH)
    .option("--out <file>", "the pack's ZIP file (default: WORKSPACE-DESK-MONTH.zip)")
    .action(async (desk, _, command) => (await months()).closeCommand(desk, command.optsWithGlobals()));

  program
    .command("reopen")
    .description("let people change a closed month again; its pack is kept")
    .argument("<desk>", DESK)
    .requiredOption(...MONTH)
    .requiredOption("--reason <text>", "kept in the audit")
    .action(async (desk, _, command) => (await months()).reopenCommand(desk, command.optsWithGlobals()));

  program
    .command("verify")
    .description("check a pack's hashes, decide its records again and print its fingerprint; needs no store")
    .argument("<pack>", "a ZIP file from `close`")
    .option("--fingerprint <hash>", "fail unless the pack has this one")
    .action(async (pack, options) => (await months()).verifyCommand(pack, options));

  program
    .command("audit")
    .description("print who changed what and when, oldest first")
    .addOption(new Option("--format <format>", "the output's form").choices(["csv", "json"]).default("csv"))
    .option("--desk <desk>", DESK)
    .option("--by <source>", "person, token, rule, command or tieout")
    .option("--about <topic>", "decisions, team, imports, policy, months, models, exports or access")
    .option("--from <date>", "the first day in UTC, as YYYY-MM-DD")
    .option("--to <date>", "the last day in UTC, as YYYY-MM-DD")
    .option("--search <text>", "part of a name, a record's id or what was done")
    .action(async (_, command) => (await import("../commands/export")).auditCommand(command.optsWithGlobals()));
}
