// Finds every place where an entry tells of one of the six kinds of fact, and how it treats each.
import { sentencesOf } from "@/lib/core/sentences";
import type { Passage } from "@/lib/core/span";
import type { Heading } from "../heading";
import type { Topic } from "../statements";
import { type Bearing, bearingOf, type Context } from "./bearing";
import { CUES } from "./cues";
import { HANDS_OVER, inFull, OF_THE_BANK, takersOf } from "./handover";
import { isFullName, namesIn } from "./names";

export interface Finding {
  topic: Topic;
  cue: Passage;
  sentence: Passage;
  bearing: Bearing;
  loose: boolean;
  name?: string;
}

const everywhere = (pattern: RegExp) => new RegExp(pattern, "gi");
const EVENTS = new Map([...CUES.map(({ event }) => event), HANDS_OVER].map((event) => [event, everywhere(event)]));

function matchesIn({ text, start }: Passage, event: RegExp): Passage[] {
  return [...text.matchAll(EVENTS.get(event) ?? everywhere(event))].map(({ 0: words, index }) => ({
    text: words,
    start: start + index,
    end: start + index + words.length,
  }));
}

/** A team is often called by its name alone, as in `Amber skipped it`. */
function withTeamNamed(text: string, team: string | null): string {
  return team !== null && text.toUpperCase().split(/\W+/).includes(team) ? `${text} (the team)` : text;
}

function eventsIn(context: Context): Finding[] {
  const { entry, sentence, sheet } = context;
  const [near, whole] = [withTeamNamed(sentence.text, sheet.team), withTeamNamed(entry.text, sheet.team)];
  return CUES.flatMap(({ topic, event, beside = [], around = [], loose = false }) => {
    const fits =
      event.test(near) && beside.every((noun) => noun.test(near)) && around.every((noun) => noun.test(whole));
    if (!fits) return [];
    return matchesIn(sentence, event).map((cue) => ({
      topic,
      cue,
      sentence,
      loose,
      bearing: bearingOf(topic, cue, context),
    }));
  });
}

function handoversIn(context: Context): Finding[] {
  const { entry, sentence, sheet } = context;
  const cues = OF_THE_BANK.test(entry.text) ? matchesIn(sentence, HANDS_OVER) : [];
  return cues.flatMap((cue) => {
    const known = [
      ...namesIn(entry)
        .filter(isFullName)
        .map(({ text }) => text),
      sheet.supervisor ?? "",
    ];
    const takers = [...new Set(takersOf(entry, sentence, cue).map(({ text }) => inFull(text, known)))];
    const name = takers.find((taker) => taker !== sheet.supervisor) ?? takers[0];
    const bearing = bearingOf("HANDOVER", cue, context);
    if (name === undefined && bearing === "fact") return [];
    const loose = takers.length !== 1 || name?.split(" ").length !== 2 || !OF_THE_BANK.test(sentence.text);
    return [{ topic: "HANDOVER", cue, sentence, bearing, loose, name }];
  });
}

export function findingsIn(entry: Passage, sheet: Heading): Finding[] {
  return sentencesOf(entry).flatMap((sentence) => {
    const context = { entry, sentence, sheet };
    return [...eventsIn(context), ...handoversIn(context)];
  });
}
