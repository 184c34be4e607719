// Turns one scene of a plot into figures and words, and keeps the facts that it planted.
import type { Random } from "@/lib/core/random";
import { type Leg, type Noted, NOTHING_NOTED } from "../facts";
import { notedBy, type Topic, topicSchema } from "../read/statements";
import type { Result, Telling } from "./plots";
import { DECOYS, SENTENCES, SLIP_TEXTS, SMALL_TALK } from "./wordings";

export function inventLegs(result: Result, random: Random): Leg[] {
  const dollars = (least: number, most: number) => 100 * random.integer(least, most);
  const variance = {
    tie: random.pick([0, 0, -25, 40, -99]),
    short: -dollars(3, 45),
    over: dollars(3, 45),
    "far-short": -dollars(160, 900),
    "far-over": dollars(160, 600),
    cancelling: 0,
    blank: 0,
  }[result];
  const moved = result === "cancelling" ? 25 * dollars(4, 16) : 0;
  const cents = variance % 100;
  const leg = (name: string, expected: number, off: number) => ({ name, counted: expected + off, expected });
  const vouchers = leg("VOUCHERS", 5 * random.integer(12_000, 60_000), cents);
  return [
    leg("CURRENCY", dollars(8000, 17_000), variance - cents - moved),
    leg("FILLS", 25 * dollars(60, 190), moved),
    leg("CREDITS", 5 * dollars(100, 400), 0),
    result === "blank" ? { ...vouchers, counted: null } : vouchers,
  ];
}

export interface Written {
  recorded: string[];
  notes: string[];
  noted: Noted;
  /** What the sentences state, for the label gate. */
  statements: { type: Topic | "DECOY"; quote: string; name?: string }[];
}

/** Hands out each list's wordings in turn, so that all are used. */
export function wordingsInTurn(): (wordings: string[]) => string {
  const used = new Map<string[], number>();
  return (wordings) => {
    const turn = used.get(wordings) ?? 0;
    used.set(wordings, turn + 1);
    return wordings[turn % wordings.length] ?? "";
  };
}

export function inventEntries(
  told: readonly Telling[],
  { team, name }: { team: string; name: string },
  next: (wordings: string[]) => string,
  random: Random,
): Written {
  const written: Written = { recorded: [], notes: [], noted: NOTHING_NOTED, statements: [] };
  const word = (wordings: string[]) =>
    next(wordings)
      .replace("{n}", String(random.integer(1, 12)))
      .replace("{team}", team.charAt(0) + team.slice(1).toLowerCase())
      .replace("{name}", name);
  const write = (text: string) => random.pick([written.recorded, written.notes]).push(text);

  for (const telling of told) {
    const topic = topicSchema.safeParse(telling.split(" ")[0]).data;
    const slip = telling.endsWith("slip");
    const text = word(topic ? (slip ? SLIP_TEXTS : SENTENCES)[topic] : DECOYS);
    if (slip) written.recorded.push(`SLIP: ${topic}${topic === "HANDOVER" ? " " : "  "}${text}`);
    else write(text);
    if (!slip) written.statements.push({ type: topic ?? "DECOY", quote: text, ...(topic === "HANDOVER" && { name }) });
    if (topic)
      written.noted = { ...written.noted, ...notedBy({ topic, words: { text, start: 0, end: 0 }, name, slip }) };
  }
  if (told.length === 0 && random.fraction() < 0.15) write(word(SMALL_TALK));
  return written;
}
