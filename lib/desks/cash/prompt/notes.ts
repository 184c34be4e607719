// A case's free text note by note, each with what the rules made of it.
import type { Case } from "@/lib/desks/prompt";
import { type CashFacts, differenceOf } from "../facts";
import type { CashPolicy } from "../policy";
import { readColumns } from "../read/columns";
import type { Block } from "../read/free-text";
import { LONGEST_BLOCK, type Prose, readProse } from "../read/prose";

export type Note = Prose & { block: Block };

const ACCOUNT = /\b(?:I|we|my|was|were|had|went|took|never)\b/i;

/** What was typed, and any other line that gives an account of the day. */
export function notesOf({ document, hints, reading: { facts } }: Case<CashFacts>, policy: CashPolicy): Note[] {
  if (!differenceOf(facts)) return [];
  const isSentence = ({ text }: Block) => ACCOUNT.test(text) && !/\S {2,}\S/.test(text);
  return readColumns(document, hints, policy)
    .blocks.filter((block) => (block.typed || isSentence(block)) && block.text.length <= LONGEST_BLOCK)
    .map((block) => ({ ...readProse(document.text, [block], facts, policy), block }));
}

export function namesOf({ custodian }: CashFacts): string[] {
  return custodian ? [custodian] : [];
}
