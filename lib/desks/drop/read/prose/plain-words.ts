// Whether the reader knows every word of a report. One unknown word can turn it round: `doubt`, `refused`, `zero`.
import { anyOf, findAll } from "@/lib/core/phrases";
import { overlaps, type Passage, type Span } from "@/lib/core/span";
import type { Heading } from "../heading";
import { isFullName, namesIn } from "./names";
import * as nouns from "./nouns";

const THINGS = anyOf(
  nouns.NAMED_DEVICE,
  nouns.BILL_PATH,
  nouns.METER_READING,
  nouns.PART,
  nouns.BOX,
  nouns.SLIP,
  nouns.MONEY,
  nouns.LEG,
  nouns.POSTING,
  nouns.TEAM,
  nouns.PROCEDURE,
  nouns.NUMBER,
  "bank|supervisor|owner|record|count|drop|cart|floor|cage|total|session|slot|techs?|technician|vendor|over|short",
  "table|envelope|pouch|bench|vault|system|parts?|amounts?|handful|loose|wrong|twice|(?:start|end) of|shift(?: change)?|on order|cut-?off",
);
const GRAMMAR = anyOf(
  "the|an?|this|its|their|both|one of|and|of|on|in|inside|from|for|to|by|at|with|up|out|as|is|are|was|were|has|have|had|been|got|found",
  "I|we|they|it|some|so|too|into|behind|under|between|together|each other",
  "today|tonight|overnight|morning|now|again|still|effective|confirm(?:s|ed)|verified|cleared|traced|reproduced|pulled|removed|emptied",
);
const WORD = /\p{L}[\p{L}\p{M}'’]*/u;

/** `known` holds the words that state the fact. */
export function isPlainlyWorded(entry: Passage, known: readonly Span[], { team }: Heading, isHandover: boolean) {
  const names = isHandover ? namesIn(entry).filter(isFullName) : [];
  const understood = [...known, ...names, ...findAll(THINGS, entry), ...findAll(GRAMMAR, entry)];
  return findAll(WORD, entry).every(
    (word) => word.text.toUpperCase() === team || understood.some((span) => overlaps(span, word)),
  );
}
