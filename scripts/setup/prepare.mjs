// Builds before a pack or an install from a git URL. npm also runs this after a developer's own install, which needs no build.
import { ensureBuilt, ensureInstalled } from "./ready.mjs";

const { npm_command: command = "", INIT_CWD: startedIn } = process.env;
const isOwnInstall = ["install", "ci", "update", "rebuild"].includes(command) && startedIn?.startsWith(process.cwd());
if (!isOwnInstall) {
  ensureInstalled();
  ensureBuilt();
}
