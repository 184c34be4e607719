// The words of `workspace`, `user`, `token`, `backup` and `restore`.
import type { Command } from "commander";

const access = () => import("../commands/access");
const workspaces = () => import("../commands/workspaces");
const backups = () => import("../commands/backup");
const PASSWORD = [
  "--password-stdin",
  "read the password from standard input (default: make one and print it)",
] as const;

export function upkeepUsage(program: Command): void {
  const workspace = program.command("workspace").description("list the workspaces, or change the one in --workspace");
  workspace
    .command("list")
    .description("list the workspaces")
    .action(async () => (await workspaces()).listWorkspacesCommand());
  workspace
    .command("set")
    .description("rename a workspace, or set the zone in which its pages show times")
    .option("--name <name>", "its new name; the old one still leads to it")
    .option("--timezone <zone>", "such as America/Chicago")
    .action(async (_, command) => (await workspaces()).setWorkspaceCommand(command.optsWithGlobals()));

  const user = program.command("user").description("manage who may sign in; once there is a user, everyone must");
  user
    .command("add <email>")
    .description("add a user")
    .option("--name <name>", "the name that signs their work (default: the email address)")
    .option("--role <role>", "viewer, analyst, supervisor or admin (default: admin for the first user, then analyst)")
    .option("--only <workspace>", "give the role in this workspace, and no access to any other")
    .option(...PASSWORD)
    .action(async (email, _, command) => (await access()).addUserCommand({ email, ...command.optsWithGlobals() }));
  user
    .command("list")
    .description("list the users")
    .action(async () => (await access()).listUsersCommand());
  user
    .command("role <email> <role>")
    .description("change a user's role in every workspace; the role none takes it away")
    .option("--only <workspace>", "change their role in this workspace; the higher of the two holds there")
    .action(async (email, role, _, command) =>
      (await access()).roleCommand({ email, role, ...command.optsWithGlobals() }),
    );
  user
    .command("password <email>")
    .description("set a new password, and sign the user out everywhere")
    .option(...PASSWORD)
    .action(async (email, options) => (await access()).passwordCommand({ email, ...options }));
  user
    .command("remove <email>")
    .description("remove a user; what they did stays in the history")
    .action(async (email) => (await access()).removeUserCommand({ email }));

  const token = program.command("token").description("manage a workspace's bearer tokens for the HTTP API");
  token
    .command("create <name>")
    .description("print a new token, which cannot be shown again")
    .option("--role <role>", "analyst may deliver and read; viewer only reads", "analyst")
    .action(async (name, _, command) => (await access()).createTokenCommand({ name, ...command.optsWithGlobals() }));
  token
    .command("list")
    .description("list the tokens")
    .action(async (_, command) => (await access()).listTokensCommand(command.optsWithGlobals()));
  token
    .command("revoke <name>")
    .description("end a token")
    .action(async (name, _, command) => (await access()).revokeTokenCommand(name, command.optsWithGlobals()));

  program
    .command("backup <file>")
    .description("copy the whole store to a new file; safe while the server runs")
    .action(async (file) => (await backups()).backupCommand(file));
  program
    .command("restore <file>")
    .description("replace the whole store with a backup, keeping the old one beside it")
    .action(async (file) => (await backups()).restoreCommand(file));
}
