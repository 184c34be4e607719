// Three banks with 90 sessions each, as one table: a sound one, one that starts to run short, and one short under one team.
import { addDays } from "@/lib/core/calendar";
import { formatMinor } from "@/lib/core/money";
import { seededRandom } from "@/lib/core/random";
import { LAST_GAMING_DATE, TEAMS } from ".";

const SEED = 90;
const SESSIONS = 90;
const NOISE_DOLLARS = 12;

const BANKS = [
  { bank: "BK-0301", supervisor: "Imani Cole", bias: () => 0 },
  { bank: "BK-0302", supervisor: "Tobias Renner", bias: (session: number) => (session > 66 ? -1.2 : 0) },
  {
    bank: "BK-0303",
    supervisor: "Lucia Ferrante",
    bias: (session: number, team: string) => (session > 50 && team === "BLUE" ? -2 : 0),
  },
];

export function generateShowcase(): string {
  const random = seededRandom(SEED);
  const rows = BANKS.flatMap(({ bank, supervisor, bias }) =>
    Array.from({ length: SESSIONS }, (_, index) => {
      const team = TEAMS[index % TEAMS.length] ?? "";
      const expected = 100 * random.integer(14_000, 17_000);
      const counted = expected + 100 * Math.round(NOISE_DOLLARS * (random.normal() + bias(index + 1, team)));
      const date = addDays(LAST_GAMING_DATE, index + 1 - SESSIONS);
      return [bank, date, index + 1, team, formatMinor(counted, "USD"), formatMinor(expected, "USD"), supervisor].join(
        ",",
      );
    }),
  );
  return ["bank,gaming_date,session,team,counted,expected,supervisor", ...rows, ""].join("\n");
}
