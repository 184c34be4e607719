// One way in which a sentence tells a fact: what happened, and what it must have happened to.
import type { Topic } from "../../statements";

export interface Cue {
  topic: Topic;
  /** A negative inside these words is part of what they state. */
  event: RegExp;
  /** Each must be in the event's sentence. */
  beside?: RegExp[];
  /** Each must be somewhere in the entry. */
  around?: RegExp[];
  /** The words often mean something else, so a fact taken from them stays in doubt. */
  loose?: boolean;
}

export const cuesOf = (topic: Topic, ways: Omit<Cue, "topic">[]): Cue[] => ways.map((way) => ({ topic, ...way }));

export const NOT = String.raw`(?:not|never|(?:is|was|were|are|has|have|had|do|does|did|ca|could|would|wo|ai)n['’]?t|cannot|unable to|no longer|fail(?:s|ed|ing)? to)`;

/** Up to so many words, inside one clause. */
export const gap = (most: number) => String.raw`(?:[^\s,;:]+ ){0,${most}}?`;
