// Writes each desk's sample corpus from its generator: npm run corpus [DESK...]
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { packagePath } from "@/lib/workflow/context";
import { MEASURED_DESKS, measuredDesk } from "@/lib/workflow/evals/measured";

const named = process.argv.slice(2);
for (const { desk, measures } of named.length > 0 ? named.map(measuredDesk) : MEASURED_DESKS) {
  const files = measures.generateCorpus();
  const folder = packagePath("data", desk.name, "corpora", "sample");
  rmSync(folder, { recursive: true, force: true });
  for (const [name, text] of files) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  console.log(`${desk.name}: ${files.size} files in ${path.relative(process.cwd(), folder)}`);
}
