// `npm run bench`: measures each figure beside its baseline, at the stated size and at a tenth of it.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir, totalmem } from "node:os";
import path from "node:path";
import { Command, Option } from "commander";
import { z } from "zod";
import { type Benchmark, benchmarkSchema } from "@/lib/report/benchmark";
import { ensureBuilt } from "../setup/ready.mjs";
import { measureAlerts, measureDaily, measureImport, measureSample, measureSessions } from "./commands";
import { measureEval } from "./evals";
import { measureExport } from "./export";
import type { Figure, Measure } from "./measure";
import { measureQueue } from "./queue";
import { measureReport } from "./report";
import { markdownTable, rewriteManual } from "./table";
import { measureYear } from "./year";

const FIGURES_FILE = "data/benchmark.json";
const MEASURES: Record<string, Measure> = {
  sample: measureSample,
  import: measureImport,
  daily: measureDaily,
  alerts: measureAlerts,
  sessions: measureSessions,
  floor: measureYear("floor"),
  tellers: measureYear("tellers"),
  queue: measureQueue,
  report: measureReport,
  eval: measureEval,
  export: measureExport,
};

const given = new Command("npm run bench --")
  .addOption(new Option("--only <measure...>", "run only these").choices(Object.keys(MEASURES)))
  .addOption(new Option("--size <size>", "run only at this size").choices(["full", "tenth"]))
  .option("--promptfoo <file>", "promptfoo's entry script, to compare with")
  .option("--save", `put the figures in ${FIGURES_FILE} and the manual, in place of those with the same names`)
  .parse()
  .opts();
const options = z
  .object({
    only: z.array(z.string()).optional(),
    size: z.string().optional(),
    promptfoo: z.string().optional(),
    save: z.boolean().optional(),
  })
  .parse(given);

async function run(measure: Measure, size: string): Promise<Figure[]> {
  const scratch = mkdtempSync(path.join(tmpdir(), "tieout-bench-"));
  const sized = (count: number) => (size === "full" ? count : count / 10);
  const found = await measure({ scratch, sized, promptfoo: options.promptfoo }).finally(() =>
    rmSync(scratch, { recursive: true }),
  );
  const round = (value: number) => Number(value.toPrecision(3));
  return found.map((figure) => ({
    ...figure,
    value: round(figure.value),
    baseline: figure.baseline && { ...figure.baseline, value: round(figure.baseline.value) },
    // The targets are stated for the full size.
    ...(size === "tenth" && { id: `${figure.id}-tenth`, target: "", met: null }),
  }));
}

function save(figures: Figure[]): void {
  const earlier = existsSync(FIGURES_FILE)
    ? benchmarkSchema.parse(JSON.parse(readFileSync(FIGURES_FILE, "utf8"))).figures
    : [];
  const benchmark: Benchmark = {
    measuredAt: new Date().toISOString().slice(0, 10),
    hardware: `${cpus().length} cores of ${cpus()[0]?.model.trim()}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${process.platform}, Node ${process.versions.node}`,
    command: "npm run bench",
    figures: [...new Map([...earlier, ...figures].map((figure) => [figure.id, figure])).values()],
  };
  writeFileSync(FIGURES_FILE, `${JSON.stringify(benchmark, null, 2)}\n`);
  rewriteManual(benchmark);
}

ensureBuilt();
const figures: Figure[] = [];
for (const [name, measure] of Object.entries(MEASURES).filter(([name]) => options.only?.includes(name) ?? true)) {
  const sizes = measure === measureSample ? ["full"] : options.size ? [options.size] : ["full", "tenth"];
  for (const size of sizes) {
    console.error(`Measuring ${name}, ${size} size.`);
    const measured = await run(measure, size);
    figures.push(...measured);
    if (options.save) save(measured);
  }
}
console.log(markdownTable(figures));
