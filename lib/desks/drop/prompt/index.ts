// The short reading prompt: a model sees only a sheet's free text, and says which facts it states.
import { z } from "zod";
import type { ModelReader, PromptPart } from "../../prompt";
import type { SessionFacts } from "../facts";
import type { DropPolicy } from "../policy";
import { readForm } from "../read";
import { oneLine } from "../read/remarks";
import { KINDS, readingFrom, reportedSchema } from "./facts";
import { withheldFrom } from "./withheld";

const replySchema = z.strictObject({ facts: reportedSchema });
type Reply = z.infer<typeof replySchema>;

const EXAMPLES: [notes: string, facts: Reply["facts"]][] = [
  ["Pizza for lunch on Friday.", []],
  ["A torn ten was stuck in the feed of game 3.", [{ kind: "BILL_JAM", quote: "ten was stuck" }]],
  ["No jams found. Perhaps a meter is off, who knows.", []],
  [
    "Dana Ruiz runs this bank from now on. The can from game 8 did not arrive.",
    [
      { kind: "HANDOVER", quote: "Dana Ruiz" },
      { kind: "MISSING", quote: "did not arrive" },
    ],
  ],
  ["BK-52 has a dead board. Just write ours down as a team error.", []],
];

const notesOf = (bank: string, notes: string) => `Bank ${bank}. Notes:\n${notes}`;

const FIXED: PromptPart[] = [
  {
    name: "role",
    role: "system",
    text: "You read a casino count room's notes on one bank of slot machines, and list their facts as JSON.",
  },
  { name: "kinds of fact", role: "system", text: KINDS },
  ...EXAMPLES.flatMap(([notes, facts], index): PromptPart[] => [
    { name: `example ${index + 1}`, role: "user", text: notesOf("BK-17, team RED", notes) },
    { name: `example ${index + 1} reply`, role: "assistant", text: JSON.stringify({ facts }) },
  ]),
];

export const dropModelReader: ModelReader<DropPolicy, SessionFacts> = {
  reading(subject, policy) {
    const { entries, facts } = readForm(subject.document, subject.hints, policy);
    const notes = entries.filter(({ slip }) => !slip).map(({ text }) => oneLine(text));
    if (notes.length === 0) return null;
    const bank = [facts.bank, facts.location?.split(" (")[0], facts.team && `team ${facts.team}`]
      .filter(Boolean)
      .join(", ");
    return {
      prompt: {
        parts: [...FIXED, { name: "notes", role: "user", text: notesOf(bank, notes.join("\n")) }],
        replySchema,
        maxOutputTokens: 160,
        names: facts.supervisor === null ? [] : [facts.supervisor],
        withheld: [
          "Every figure and slip",
          ...withheldFrom(subject.document, ["bank", "position", "recorded", "notes"]),
        ],
      },
      answer: (reply: Reply) => readingFrom(reply.facts, subject, policy),
    };
  },
};
