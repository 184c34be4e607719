// Writes each desk's sample corpus from its generator: npm run corpus [DESK...]
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { packagePath } from "@/db/package-root";

const filesSchema = z.map(z.string(), z.string());
const hasGenerator = (desk: string) =>
  ["corpus", "corpus.ts"].some((name) => existsSync(packagePath("lib", "desks", desk, name)));

async function generate(desk: string): Promise<Map<string, string>> {
  if (!hasGenerator(desk)) throw new Error(`There is no lib/desks/${desk}/corpus.`);
  const exported = Object.entries(await import(`../lib/desks/${desk}/corpus`));
  const [, generator] = exported.find(([name]) => /^generate\w*Corpus$/.test(name)) ?? [];
  if (typeof generator !== "function") throw new Error(`lib/desks/${desk}/corpus exports no generateCorpus.`);
  return filesSchema.parse(generator());
}

const named = process.argv.slice(2);
for (const desk of named.length > 0 ? named : readdirSync(packagePath("lib", "desks")).filter(hasGenerator)) {
  const files = await generate(desk);
  const folder = packagePath("data", desk, "corpora", "sample");
  rmSync(folder, { recursive: true, force: true });
  for (const [name, text] of files) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  console.log(`${desk}: ${files.size} files in ${path.relative(process.cwd(), folder)}`);
}
