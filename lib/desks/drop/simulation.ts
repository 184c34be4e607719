// Seeded banks with normal noise and three teams in turn, judged by the drift chart and by rules C-3 and C-4 alike.
import type { Random } from "@/lib/core/random";
import { advanceChart, EMPTY_CHART } from "./decide/drift";
import { extendHistory, followsTeam, NO_HISTORY, runBehind } from "./decide/history";
import { dropPolicySchema } from "./policy";

export const SESSIONS = { year: 365, soundBeforeBias: 29, toCatchBank: 30, toCatchTeam: 61 };
const TEAMS = ["A", "B", "C"];
const NOISE_CENTS = 1200;
const IMMATERIAL_CENTS = 100;
const { sessions_to_convict: SESSIONS_TO_CONVICT } = dropPolicySchema.parse({});

type Judge = "chart" | "run";

/** The sessions, counted from 1, on which each judge raised an alarm about a shortage or overage. */
function alarmsOf(sessions: number, bias: (session: number, team: string) => number, budget: number, random: Random) {
  const alarms: Record<Judge, { session: number; short: boolean }[]> = { chart: [], run: [] };
  let chart = EMPTY_CHART;
  let history = NO_HISTORY;
  const firstTeam = random.integer(0, TEAMS.length - 1);
  for (let session = 1; session <= sessions; session += 1) {
    const team = TEAMS[(firstTeam + session) % TEAMS.length] ?? "";
    const variance = Math.round(NOISE_CENTS * (random.normal() + bias(session, team)));
    const position = { variance, material: Math.abs(variance) >= IMMATERIAL_CENTS };
    const next = advanceChart(chart, { position, team, date: "2026-01-01" }, budget);
    const convicts = followsTeam(history, team) || runBehind(history, variance) >= SESSIONS_TO_CONVICT;
    if (next.drift) alarms.chart.push({ session, short: next.drift.direction === "short" });
    if (position.material && convicts) alarms.run.push({ session, short: variance < 0 });
    chart = next.chart;
    history = extendHistory(history, position, team);
  }
  return alarms;
}

export interface Catches {
  share: number;
  /** Sessions from the start of the bias, among those caught; null when none was. */
  medianDelay: number | null;
}

export interface Figures {
  falseAlarmsPerBank: number;
  soundBanksAccused: number;
  bankBias: Catches;
  teamBias: Catches;
}

export function simulate(banks: number, budget: number, random: Random): Record<Judge, Figures> {
  const start = SESSIONS.soundBeforeBias;
  const many = (sessions: number, bias: Parameters<typeof alarmsOf>[1]) =>
    Array.from({ length: banks }, () => alarmsOf(sessions, bias, budget, random));
  const sound = many(SESSIONS.year, () => 0);
  const biasedBanks = many(start + SESSIONS.toCatchBank, (session) => (session > start ? -1 : 0));
  const biasedTeams = many(start + SESSIONS.toCatchTeam, (session, team) => (session > start && team === "A" ? -1 : 0));

  const figuresOf = (judge: Judge): Figures => {
    const catches = (runs: typeof sound): Catches => {
      const delays = runs
        .flatMap((alarms) => alarms[judge].find(({ session, short }) => session > start && short)?.session ?? [])
        .map((session) => session - start)
        .sort((a, b) => a - b);
      return { share: delays.length / banks, medianDelay: delays[Math.floor(delays.length / 2)] ?? null };
    };
    return {
      falseAlarmsPerBank: sound.reduce((sum, alarms) => sum + alarms[judge].length, 0) / banks,
      soundBanksAccused: sound.filter((alarms) => alarms[judge].length > 0).length / banks,
      bankBias: catches(biasedBanks),
      teamBias: catches(biasedTeams),
    };
  };
  return { chart: figuresOf("chart"), run: figuresOf("run") };
}
