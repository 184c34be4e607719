// The words of `source`, `notify` and `webhook`.
import { Argument, type Command, Option } from "commander";
import { type Family, KINDS, kindsOf } from "@/lib/connections/kinds";
import { flagOf } from "@/lib/core/words";

const manage = () => import("../commands/connections");
const traffic = () => import("../commands/traffic");
const JSON_LINES = ["--json", "print JSON Lines in place of a table"] as const;

/** Each kind's options have a heading of their own in the help. */
function withSettings(command: Command, family: Family): Command {
  const kinds = kindsOf(family);
  const secrets = kinds.flatMap((kind) => KINDS[kind].secret?.label.toLowerCase() ?? []);
  command.option("--secret-stdin", `read the secret from standard input: the ${[...new Set(secrets)].join(", ")}`);
  for (const name of new Set(kinds.flatMap((kind) => Object.keys(KINDS[kind].settings)))) {
    const takers = kinds.flatMap((kind) => (KINDS[kind].settings[name] ? { kind, ...KINDS[kind].settings[name] } : []));
    const helps = takers.map(({ help, required, choices, default: usual }) => {
      const notes = [
        required && "needed",
        choices?.map((word) => `"${word}"`).join(" or "),
        usual && `default: ${usual}`,
      ];
      return notes.some(Boolean) ? `${help} (${notes.filter(Boolean).join("; ")})` : help;
    });
    const help =
      new Set(helps).size === 1 ? helps[0] : takers.map(({ kind }, nth) => `${kind}: ${helps[nth]}`).join("\n");
    const heading = takers.length === kinds.length ? "Options:" : `For ${takers.map(({ kind }) => kind).join(", ")}:`;
    const option = new Option(`${flagOf(name)} <${takers[0]?.value}>`, help).helpGroup(heading);
    command.addOption(
      takers[0]?.repeats ? option.argParser((one, all?: string) => (all ? `${all}; ${one}` : one)) : option,
    );
  }
  if (family !== "source") return command;
  const map = new Option("--map <field=Header>", "which column holds a field; repeatable, and remembered for the desk");
  return command.addOption(
    map.argParser((pair, pairs: string[] = []) => [...pairs, pair]).helpGroup("For imap, folder:"),
  );
}

function familyUsage(group: Command, family: Family): Command {
  const kinds = kindsOf(family);
  const add = group.command("add").description(`add a ${family}`);
  if (kinds.length > 1) add.addArgument(new Argument("<kind>").choices(kinds));
  withSettings(add.argument("<name>").option("--json", "print it as one JSON object"), family)
    .addHelpText("after", `\n${kinds.map((kind) => `${kind}: ${KINDS[kind].about}`).join("\n")}`)
    .action(async () =>
      (await manage()).addCommand(kinds.length > 1 ? add.args[0] : kinds[0], add.args.at(-1), add.optsWithGlobals()),
    );
  withSettings(
    group.command("set <name>").description("change its settings or its secret; an empty value takes a setting away"),
    family,
  ).action(async (name, _, command) => (await manage()).setCommand(family, name, command.optsWithGlobals()));
  group
    .command("list")
    .description("list them, each with its last success and its error")
    .option(...JSON_LINES)
    .action(async (_, command) => (await manage()).listCommand(family, command.optsWithGlobals()));
  group
    .command("test <name>")
    .description(family === "source" ? "try it, and take nothing in" : "send it a test message")
    .action(async (name, _, command) => (await traffic()).testCommand(family, name, command.optsWithGlobals()));
  group
    .command("remove <name>")
    .description(
      family === "source" ? "remove it; what it has brought in stays" : "remove it, with what it has yet to send",
    )
    .action(async (name, _, command) => (await manage()).removeCommand(family, name, command.optsWithGlobals()));
  return group;
}

function outletUsage(group: Command, family: Family): void {
  familyUsage(group, family)
    .command("send [name]", { isDefault: family === "channel" })
    .description("send what is due now, as a running server does by itself")
    .action(async (name, _, command) => (await traffic()).sendCommand(family, name, command.optsWithGlobals()));
  group
    .command("messages")
    .description("list the messages that were given up, and the latest others")
    .option(...JSON_LINES)
    .action(async (_, command) => (await traffic()).messagesCommand(family, command.optsWithGlobals()));
  group
    .command("resend <number...>")
    .description("send messages again, under the same ids")
    .action(async (ids, _, command) => (await traffic()).resendCommand(family, ids, command.optsWithGlobals()));
  group
    .command("dismiss <number...>")
    .description("stop trying messages that wait, or accept that those given up will not go")
    .action(async (ids, _, command) => (await traffic()).dismissCommand(family, ids, command.optsWithGlobals()));
}

export function connectionsUsage(program: Command): void {
  const source = familyUsage(
    program.command("source").description("have alerts, ledgers and reports arrive by themselves"),
    "source",
  );
  source
    .command("pull [name]")
    .description("take in what is new now, as a running server does by itself")
    .action(async (name, _, command) => (await traffic()).pullCommand(name, command.optsWithGlobals()));
  source
    .command("refused")
    .description("list what was refused, with its cause")
    .option(...JSON_LINES)
    .action(async (_, command) => (await traffic()).refusedCommand(command.optsWithGlobals()));
  source
    .command("retry [number...]")
    .description("try refused deliveries again; with no number, all of them")
    .action(async (ids, _, command) => (await traffic()).retryCommand(ids, command.optsWithGlobals()));
  source
    .command("dismiss <number...>")
    .description("take refused deliveries off the list")
    .action(async (ids, _, command) => (await traffic()).dismissCommand("source", ids, command.optsWithGlobals()));

  outletUsage(program.command("notify").description("tell people of deadlines and more, by email or chat"), "channel");
  outletUsage(
    program.command("webhook").description("tell your own system when a record is settled or reopened"),
    "webhook",
  );
}
