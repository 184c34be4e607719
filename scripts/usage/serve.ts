// The words of `serve`, and of the hidden commands that run its long work.
import type { Command } from "commander";

export function serveUsage(program: Command): void {
  program
    .command("serve")
    .description("start the dashboard")
    .option("--port <n>", "the port (default: PORT, else 3000)")
    .option("--host <host>", "the address to listen on", "127.0.0.1")
    .action(async (_, command) => (await import("../commands/serve")).serve(command.optsWithGlobals()));

  program
    .command("run-job <id>", { hidden: true })
    .action(async (id) => (await import("../commands/run-job")).runJobCommand(id));
  program.command("tend", { hidden: true }).action(async () => (await import("../commands/tend")).tendCommand());
}
