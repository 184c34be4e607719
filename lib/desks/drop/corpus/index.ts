// The seeded sample corpus: 30 banks of 4 sessions. The engine derives the key from the planted facts, never from the text.
import { addDays } from "@/lib/core/calendar";
import { type Random, seededRandom } from "@/lib/core/random";
import type { CorpusFiles, Key } from "../../measures";
import { NEW_BANK, step } from "../decide/fold";
import { ANSWER_FIELDS } from "../decide/standing";
import { dropPolicySchema } from "../policy";
import { noRemarks } from "../read/remarks";
import { PLOTS, type Scene, type Telling } from "./plots";
import { inventEntries, inventLegs, wordingsInTurn } from "./session";
import { printSheet } from "./sheet";
import { PEOPLE } from "./wordings";

const SEED = 210;
export const LAST_GAMING_DATE = "2026-09-29";
export const TEAMS = ["GREEN", "BLUE", "SILVER"];
const ZONES = ["TERRACE", "HARBOUR", "ATRIUM"];

const VERDICT_KINDS: Record<string, string> = {
  RECONCILED: "reconciled",
  IN_TOLERANCE_NOISE: "noise",
  OUT_OF_TOLERANCE: "out-of-tolerance",
  STRUCTURED_BIAS: "structured-bias",
  TEAM_LINKED: "team-linked",
  COUNT_INCOMPLETE: "incomplete",
};

function kindOf(verdict: string, [telling]: readonly Telling[]): string {
  const [topic = "", form] = telling?.toLowerCase().split(" ") ?? [];
  if (topic === "decoy") return topic;
  if (topic === "" || topic === "missing") return VERDICT_KINDS[verdict] ?? verdict;
  return `${topic === "offset" || topic === "handover" ? topic : "cause"}-${form}`;
}

function* inventBank(plot: Scene[], place: number, next: (wordings: string[]) => string, random: Random) {
  const policy = dropPolicySchema.parse({});
  const bank = `BK-0${201 + place}`;
  const location = `Row ${1 + (place % 10)} ${random.pick(["East", "West"])} (zone ${ZONES[Math.floor(place / 10)]})`;
  const [supervisor = "", successor = ""] = random.shuffle(PEOPLE);
  const teams = random.shuffle(TEAMS);
  // Two banks stop a day early, for the gaming-day view to miss.
  const firstDate = addDays(LAST_GAMING_DATE, place % 15 === 7 ? -4 : -3);
  let state = NEW_BANK;
  let prose = false;
  for (const [index, [turn, result, ...told]] of plot.entries()) {
    const id = `${bank}-S${index + 1}`;
    const team = teams[turn] ?? "";
    const legs = inventLegs(result, random);
    const { noted, statements, ...entries } = inventEntries(told, { team, name: successor }, next, random);
    const printed = {
      bank,
      location,
      gamingDate: addDays(firstDate, index),
      sessionNumber: index + 1,
      team,
      supervisor,
      legs,
    };
    const facts = { ...printed, ...noted, currency: policy.currency, thresholds: {} };
    const judged = step(state, { id, facts, ...noRemarks() }, policy);
    state = judged.state;
    prose ||= statements.length > 0;
    const key: Key = {
      id,
      group: prose ? "prose" : "structured",
      kind: kindOf(judged.outcome.code ?? "", told),
      expect: Object.fromEntries(ANSWER_FIELDS.map((field) => [field, judged.outcome.printed[field] ?? null])),
      facts: { statements },
    };
    yield { key, text: printSheet({ ...printed, ...entries, fullForm: place % 5 === 0 }, policy) };
  }
}

export function generateCorpus(): CorpusFiles {
  const random = seededRandom(SEED);
  const next = wordingsInTurn();
  const sheets = random.shuffle(PLOTS).flatMap((plot, place) => [...inventBank(plot, place, next, random)]);
  return new Map([
    ...sheets.map(({ key, text }) => [`inbox/${key.id}.txt`, text] as const),
    ["expected.jsonl", sheets.map(({ key }) => `${JSON.stringify(key)}\n`).join("")],
  ]);
}
