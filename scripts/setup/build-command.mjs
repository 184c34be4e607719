// Bundles the tieout command. Subcommands become chunks of their own, so each loads only the libraries that it uses.
import { build } from "esbuild";

await build({
  entryPoints: ["scripts/tieout.ts"],
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  packages: "external",
  logLevel: "error",
});
