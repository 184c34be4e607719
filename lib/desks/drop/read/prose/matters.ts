// Detects words that may bear on a record, whether or not the reader can make a fact of them.
import { anyOf } from "@/lib/core/phrases";
import type { Passage } from "@/lib/core/span";
import type { NotedField } from "../../facts";
import { isFullName, namesIn } from "./names";
import {
  BILL_PATH,
  BOX,
  DEVICE,
  LEG,
  METER_READING,
  NUMBERED_DEVICE,
  PART,
  POSTING,
  PROCEDURE,
  SLIP,
  TEAM,
  unqualified,
} from "./nouns";

/** One of these is enough. */
const TERMS: [NotedField, RegExp][] = [
  ["missing", anyOf(BOX, SLIP, METER_READING, "uncounted|incomplete|unaccounted|partial count")],
  [
    "offsetting",
    anyOf(
      "currency|vouchers?|fills|credits|tito|off-?set\\w*|mis-?(?:post|key)\\w*|postings?|variance|overage|shortage|shortfall|discrepancy",
    ),
  ],
  [
    "cause",
    anyOf(
      BILL_PATH,
      PART,
      PROCEDURE,
      "(?:unit|device|machine|egm|#|no\\.) ?#?\\d+|miscount\\w*|undercount\\w*|slot techs?",
      unqualified("jam(?:s|med|ming)?"),
    ),
  ],
];

/** These are everyday words too, so it takes two kinds of them. */
const HINTS = [
  anyOf(DEVICE, NUMBERED_DEVICE),
  anyOf(TEAM, "techs?|technician|vendor|surveillance|cage|audit"),
  anyOf(LEG, "bills?|(?:bank)?notes|twenties|tens|fifties|hundreds|fives|money|dollars?|bucks|\\$\\d+|\\d+\\.\\d\\d"),
  anyOf(
    "count(?:s|ed|ing)?|totals?|figures?|expected|ties?|tied|balanc\\w+|(?:this|the) (?:bank|drop)|cart|trolley|pouch",
  ),
  anyOf(
    POSTING,
    "short|light|missing|lost|stuck|jam\\w*|broken?|fault\\w*|fail\\w*|dead|wrong|skip\\w*|forg[eo]t\\w*|rules?|twice|cancel\\w*|never|estimate\\w*|admit\\w*",
  ),
];

const CUSTODY = anyOf(
  "bank|row|wall|zone|section|bk-?\\d+|keys|binder|supervis\\w+|sup|supv|own(?:s|er|ership)?|charge|responsib\\w+|accountab\\w+|custod\\w+|boss|reins|baton|watch",
  "t[ao]+k(?:e|es|en|ing)?|hand\\w*|h/o|reliev\\w+|replac\\w+|succe\\w+|inherit\\w*|\\w*assign\\w*|transfer\\w*|cover\\w*|answers?|reports?|contact|questions|escalations?|name",
  "from (?:now|here|today|this)|as of|effective|starting|going forward|onwards?|now|henceforth|mine|hers|this one|these|signs?|signed",
);
const CHANGE_OF_HANDS = anyOf(
  "hand(?:ed|ing|s)?[- ]?(?:over|off)|h/o|t[ao]+k(?:e|es|en|ing)? over|in charge|new (?:supervisor|owner|sup)|responsib\\w+|reassign\\w+",
);
const THIS_BANK = anyOf("(?:this|the|our) (?:bank|row)");

/** The field that these words may bear on; null when they hold nothing of the desk's. */
export function mayMatter(words: string): NotedField | null {
  const [field] = TERMS.find(([, terms]) => terms.test(words)) ?? [];
  return field ?? (HINTS.filter((hint) => hint.test(words)).length >= 2 ? "cause" : null);
}

export function mayChangeOwner(words: Passage, supervisor: string | null): boolean {
  if (CHANGE_OF_HANDS.test(words.text)) return true;
  const others = namesIn(words).filter(({ text }) => text !== supervisor);
  if (others.some(isFullName)) return CUSTODY.test(words.text);
  // Without capitals, a name cannot be told from any other word.
  const uncased = words.text === words.text.toLowerCase() || words.text === words.text.toUpperCase();
  const withoutBank = words.text.replace(THIS_BANK, "");
  return THIS_BANK.test(words.text) && (uncased || others.length > 0) && CUSTODY.test(withoutBank);
}
