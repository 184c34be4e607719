// Measures the count room's drift chart beside rules C-3 and C-4: npm run simulate [-- --banks N --budget N --seed N]
import { parseArgs } from "node:util";
import { z } from "zod";
import { seededRandom } from "@/lib/core/random";
import { type Catches, type Figures, SESSIONS, simulate } from "@/lib/desks/drop/simulation";

const optionsSchema = z.object({
  banks: z.coerce.number().int().min(1).max(100_000).default(4000),
  budget: z.coerce.number().min(0.1).max(2).default(1),
  seed: z.coerce.number().int().default(1),
});
const text = { type: "string" } as const;
const parsed = optionsSchema.safeParse(parseArgs({ options: { banks: text, budget: text, seed: text } }).values);
if (!parsed.success) {
  console.error(z.prettifyError(parsed.error));
  process.exit(2);
}

const { banks, budget, seed } = parsed.data;
const { chart, run } = simulate(banks, budget, seededRandom(seed));
const percent = (share: number) => `${(100 * share).toFixed(1)} %`;
const caught = ({ share, medianDelay }: Catches) =>
  percent(share) + (medianDelay === null ? "" : `, median ${medianDelay}`);
const row = (show: (figures: Figures) => string) => ({ "Drift chart": show(chart), "C-3 and C-4": show(run) });

console.log(
  `${banks} banks for each row, seed ${seed}. A bias is one sigma short, from session ${SESSIONS.soundBeforeBias + 1}.`,
);
console.table({
  [`False alarms per sound bank in ${SESSIONS.year} sessions`]: row((one) => one.falseAlarmsPerBank.toFixed(2)),
  "Sound banks with any false alarm": row((one) => percent(one.soundBanksAccused)),
  [`Bank biases caught within ${SESSIONS.toCatchBank} sessions`]: row((one) => caught(one.bankBias)),
  [`Team biases caught within ${SESSIONS.toCatchTeam} sessions`]: row((one) => caught(one.teamBias)),
});
