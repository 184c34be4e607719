// Bundles the tieout command. Subcommands become chunks of their own, so each loads only the libraries that it uses.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

/** Every command needs these, and loading their several hundred files would take longer than most commands do. */
const BUNDLED = ["drizzle-orm", "luxon", "zod"];
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

await build({
  entryPoints: {
    tieout: "scripts/tieout.ts",
    "take-apart": "lib/intake/apart/worker.ts",
    "read-ledger": "lib/intake/ledger/apart/worker.ts",
  },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)),
  logLevel: "error",
});
