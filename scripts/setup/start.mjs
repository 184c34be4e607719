// `npm start`: installs and builds what is missing, then serves.
import { ensureBuilt, ensureInstalled } from "./ready.mjs";

ensureInstalled();
ensureBuilt();
process.argv.splice(2, 0, "serve");
await import(new URL("../../dist/tieout.js", import.meta.url).href);
