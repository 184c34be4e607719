// Which reader comes first where the rules and a model differ, and what stands when a model gives nothing.
import { fieldChanges, type Rules } from "./corrections";
import type { Reading } from "./desk";
import type { Opinion } from "./prompt";

const NO_READING = "The model gave no reading, so this is the rules' own.";

/**
 * The record's reading. The other reader's stands beside it, as the correction that would give it. The model comes
 * first only where the rules reach no decision, or where a run has earned it that place.
 */
export function seated(rules: Rules, { checked, own }: Opinion, modelFirst: boolean): Reading {
  if (!own) return checked;
  const [first, other] = modelFirst ? [own, checked] : [checked, own];
  const changes = fieldChanges(rules, first, other).map(({ name, after }) => [name, after]);
  if (changes.length === 0) return checked;
  return { ...first, second: { reader: modelFirst ? "rules" : "model", changes: Object.fromEntries(changes) } };
}

export const showUnread = (why: string) => `${NO_READING} ${why}`;

/** The rules' reading stands, and the record is unsure and says why. */
export function unread(reading: Reading, why: string): Reading {
  return { ...reading, doubts: [...reading.doubts, { text: showUnread(why) }] };
}

/** Without the note of an earlier call that failed. */
export function beforeAsking(reading: Reading): Reading {
  return { ...reading, doubts: reading.doubts.filter(({ text }) => !text.startsWith(NO_READING)) };
}

/** For a barred model, on an unsure record: it may still differ, but its agreement leaves the rules' doubts standing. */
export function stillDoubted(heard: Reading, rules: Reading, runId: string): Reading {
  const text = `The model settles no doubt on this desk, since it was sure of wrong records in the run ${runId}.`;
  return heard.second ? heard : { ...rules, doubts: [...rules.doubts, { text }] };
}
