// The words of `work`, `void` and `export`.
import { type Command, Option } from "commander";
import { DESK, localeOptions } from "./options";

export function workUsage(program: Command): void {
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
    .option(
      "--set <field=value>",
      "a value that the files have only in a title or name, such as branch=Quay; repeatable",
      (pair, pairs: string[] = []) => [...pairs, pair],
    )
    .option("--network <name>", "alerts: the network, where a document does not name one")
    .option("--at <instant>", "alerts: the moment of working, such as 2026-03-13T08:00:00Z (default: now)")
    .option("--desk-records <file>", "alerts: what your own queue knows of each alert, as JSON")
    .action(async (desk, paths, _, command) =>
      (await import("../commands/work")).work(desk, paths, command.optsWithGlobals()),
    );

  program
    .command("void")
    .description("take a record that should never have been there out of the queue and the totals")
    .argument("<desk>", DESK)
    .argument("<id>", "the record's id")
    .requiredOption("--reason <text>", "kept in its history")
    .action(async (desk, id, _, command) =>
      (await import("../commands/void")).voidCommand(desk, id, command.optsWithGlobals()),
    );

  program
    .command("export")
    .description("print records, with who confirmed them and when")
    .argument("<desk>", DESK)
    .addOption(new Option("--format <format>", "the output's form").choices(["csv", "json"]).default("csv"))
    .addOption(
      new Option(
        "--status <status>",
        "only records in this state; voided and undone ones are left out unless asked for",
      ).choices(["waiting", "flagged", "awaiting_approval", "confirmed", "resolved", "voided", "undone"]),
    )
    .option("--from <date>", "the first document date, as YYYY-MM-DD")
    .option("--to <date>", "the last document date, as YYYY-MM-DD")
    .option("--list <name>", "in place of the records: outcomes or fee-claims (alerts), exceptions (drop)")
    .action(async (desk, _, command) =>
      (await import("../commands/export")).exportCommand(desk, command.optsWithGlobals()),
    );
}
