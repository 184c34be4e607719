// Finds every place where an entry tells of one of the six kinds of fact, and how it treats each.
import { findAll } from "@/lib/core/phrases";
import { sentencesOf } from "@/lib/core/sentences";
import type { Passage } from "@/lib/core/span";
import type { Heading } from "../heading";
import type { Topic } from "../statements";
import { type Bearing, bearingOf, type Context } from "./bearing";
import { DEVICE_CUES } from "./cues/device";
import { JAM_CUES } from "./cues/jam";
import { MISSING_CUES } from "./cues/missing";
import { OFFSET_CUES } from "./cues/offset";
import { TEAM_CUES } from "./cues/team";
import { FOR_GOOD, HANDS_OVER, LASTING, OF_THE_BANK, takersOf } from "./handover";
import { withTeamNamed } from "./matters";
import { inFull } from "./names";

export interface Finding extends Bearing {
  topic: Topic;
  cue: Passage;
  sentence: Passage;
  loose: boolean;
  name?: string;
}

const CUES = [...JAM_CUES, ...DEVICE_CUES, ...MISSING_CUES, ...OFFSET_CUES, ...TEAM_CUES];

function eventsIn(context: Context): Finding[] {
  const { entry, sentence, sheet } = context;
  const [near, whole] = [withTeamNamed(sentence.text, sheet.team), withTeamNamed(entry.text, sheet.team)];
  return CUES.flatMap(({ topic, event, beside = [], around = [], loose = false }) => {
    const fits =
      event.test(near) && beside.every((noun) => noun.test(near)) && around.every((noun) => noun.test(whole));
    if (!fits) return [];
    return findAll(event, sentence).map((cue) => ({
      topic,
      cue,
      sentence,
      loose,
      ...bearingOf(topic, cue, context),
    }));
  });
}

function handoversIn(context: Context): Finding[] {
  const { entry, sentence, sheet } = context;
  if (!OF_THE_BANK.test(entry.text) && !FOR_GOOD.test(entry.text)) return [];
  const cues = findAll(HANDS_OVER, sentence);
  return [...cues, ...findAll(LASTING, sentence)].flatMap((cue) => {
    const takers = [
      ...new Set(takersOf(entry, sentence, cue).map(({ text }) => inFull(text, entry, sheet.supervisor))),
    ];
    const name = takers.find((taker) => taker !== sheet.supervisor) ?? takers[0];
    if (name === undefined || (!cues.includes(cue) && !name.includes(" "))) return [];
    const clear =
      cues.includes(cue) && takers.length === 1 && name.split(" ").length === 2 && name !== sheet.supervisor;
    const loose = !clear || !OF_THE_BANK.test(sentence.text);
    return [{ topic: "HANDOVER", cue, sentence, loose, name, ...bearingOf("HANDOVER", cue, context) }];
  });
}

export function findingsIn(entry: Passage, sheet: Heading): Finding[] {
  return sentencesOf(entry).flatMap((sentence) => {
    const context = { entry, sentence, sheet };
    return [...eventsIn(context), ...handoversIn(context)];
  });
}
