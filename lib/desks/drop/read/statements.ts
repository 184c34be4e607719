// What a slip or a sentence states, and the four facts of a session that follow from all of them.
import { z } from "zod";
import { type Passage, spanOf } from "@/lib/core/span";
import { type Noted, type NotedField, NOTHING_NOTED } from "../facts";
import { oneLine, quoted, type Remarks } from "./remarks";

export const topicSchema = z.enum(["BILL_JAM", "TEAM_PROCEDURE", "DEVICE_FAULT", "OFFSET", "MISSING", "HANDOVER"]);
export type Topic = z.infer<typeof topicSchema>;

export interface Statement {
  topic: Topic;
  /** The words that state it. */
  words: Passage;
  /** Who took over, in a handover. */
  name?: string;
  slip: boolean;
}

export const TOPICS: Record<Topic, { field: NotedField; phrase: string }> = {
  BILL_JAM: { field: "cause", phrase: "a bill jam" },
  TEAM_PROCEDURE: { field: "cause", phrase: "a lapse in the team's procedure" },
  DEVICE_FAULT: { field: "cause", phrase: "a device fault" },
  OFFSET: { field: "offsetting", phrase: "two errors that cancel" },
  MISSING: { field: "missing", phrase: "a missing box, slip or meter reading" },
  HANDOVER: { field: "handover", phrase: "a handover" },
};

const LONGEST_MISSING = 200;

export function notedBy({ topic, words, name }: Statement): Partial<Noted> {
  switch (topic) {
    case "BILL_JAM":
      return { cause: "BILL_JAM_UNDERCOUNT" };
    case "OFFSET":
      return { offsetting: true };
    case "MISSING":
      return { missing: oneLine(words.text.replace(/^\W*slip\s*:\s*missing\W*(?=\w)/i, "")).slice(0, LONGEST_MISSING) };
    case "HANDOVER":
      return { handover: name ?? null };
    default:
      return { cause: topic };
  }
}

/** The latest of each kind holds. Where a sentence disagrees with another statement, a person decides. */
export function gatherStatements(statements: readonly Statement[], { spans, doubts }: Remarks): Noted {
  const noted = { ...NOTHING_NOTED };
  const latest = new Map<NotedField, Statement>();
  for (const statement of statements.toSorted((a, b) => a.words.start - b.words.start)) {
    const { field, phrase } = TOPICS[statement.topic];
    const earlier = latest.get(field);
    const differs = earlier && (earlier.topic !== statement.topic || earlier.name !== statement.name);
    if (differs && !(earlier.slip && statement.slip))
      doubts.push({ text: `${quoted(statement.words.text)} tells of ${phrase}, unlike an earlier entry.`, field });
    latest.set(field, statement);
    spans[field] = spanOf(statement.words);
    Object.assign(noted, notedBy(statement));
  }
  return noted;
}
