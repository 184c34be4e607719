// Grading many cases, beside promptfoo grading as many stored replies.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { counted } from "@/lib/core/words";
import { writeCorpus } from "./inputs";
import type { Bench, Measure } from "./measure";
import { medianRun, newHome, timed, type Timing } from "./processes";

/** promptfoo needs Node 22 or later; PROMPTFOO_NODE names one where this is older. */
function runPromptfoo({ scratch }: Bench, program: string, cases: number): Promise<Timing> {
  const tests = Array.from({ length: cases }, (_, place) => ({
    vars: { reply: `REFUND_NOW ${place}` },
    assert: [{ type: "equals", value: `REFUND_NOW ${place}` }],
  }));
  const config = path.join(scratch, "promptfoo.json");
  writeFileSync(config, JSON.stringify({ prompts: ["{{reply}}"], providers: ["echo"], tests }));
  return timed(
    scratch,
    process.env.PROMPTFOO_NODE ?? process.execPath,
    [program, "eval", "-c", config, "--no-progress-bar", "--no-table"],
    {
      PROMPTFOO_CONFIG_DIR: path.join(scratch, "promptfoo"),
      PROMPTFOO_DISABLE_TELEMETRY: "1",
      PROMPTFOO_DISABLE_UPDATE: "1",
      PROMPTFOO_DISABLE_SHARING: "1",
    },
  );
}

export const measureEval: Measure = async (bench) => {
  const cases = bench.sized(6000);
  const corpus = writeCorpus(path.join(bench.scratch, "corpus"), cases);
  const own = await medianRun(() =>
    newHome(bench.scratch).run("eval", "alerts", "--arm", "rules", "--corpus", corpus, "--json"),
  );
  assert.ok(z.object({ correct: z.int() }).parse(JSON.parse(own.output())).correct > 0.99 * cases);
  const rival = bench.promptfoo === undefined ? null : await runPromptfoo(bench, bench.promptfoo, cases);
  const [size, name] = [counted(cases, "case"), "promptfoo grading stored replies"];
  return [
    {
      id: "eval",
      work: "Evaluate the rules arm",
      size,
      value: own.seconds,
      unit: "s",
      baseline: rival && { name, value: rival.seconds },
      target: "15 times faster",
      met: rival && own.seconds <= rival.seconds / 15,
    },
    {
      id: "eval-memory",
      work: "Evaluate the rules arm, peak memory",
      size,
      value: own.megabytes,
      unit: "MB",
      baseline: rival && { name, value: rival.megabytes },
      target: "at most half the baseline",
      met: rival && own.megabytes <= rival.megabytes / 2,
    },
  ];
};
