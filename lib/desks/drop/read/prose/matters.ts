// Detects words that may bear on a record, whether or not the reader can make a fact of them.
import { anyOf } from "@/lib/core/phrases";
import type { Passage } from "@/lib/core/span";
import type { NotedField } from "../../facts";
import { NOT } from "./cues/cue";
import { isFullName, namesIn } from "./names";
import * as nouns from "./nouns";

/** One of these is enough. */
const TERMS: [NotedField, RegExp][] = [
  ["missing", anyOf(nouns.BOX, nouns.SLIP, nouns.METER_READING, "uncounted|incomplete|unaccounted|partial count")],
  [
    "offsetting",
    anyOf(
      "currency|vouchers?|fills|credits|tito|off-?set\\w*|mis-?(?:post|key)\\w*|postings?|errors|mistakes|wrongs|(?:a|the|one) (?:\\w+ )?fill(?![- ]in)|\\w+['’]s drop",
    ),
  ],
  [
    "cause",
    anyOf(
      nouns.BILL_PATH,
      nouns.OWN_PART,
      nouns.PROCEDURE,
      "(?:mis|under)count\\w*|signatures|slot techs?",
      nouns.unqualified("jam(?:s|med|ming)?"),
    ),
  ],
  [
    "cause",
    anyOf(
      nouns.NAMED_DEVICE,
      nouns.NICKNAMED_DEVICE,
      "an? (?:\\w+ )?(?:twenty|fifty|hundred)(?! \\w+s\\b)|twenties|fifties|dollar (?:bill|note)s?",
      "bill_jam|device_fault|team_procedure",
    ),
  ],
];

/** These are everyday words too, so it takes two kinds of them, or one in an entry that is longer than an aside. */
const WORDS_IN_AN_ASIDE = 15;
const HINTS = [
  anyOf(nouns.DEVICE, nouns.PART, "box(?:es)?(?! of)|slips?"),
  anyOf(nouns.TEAM, "techs?|technician|vendor|surveillance|cage|audit"),
  anyOf(
    nouns.LEG,
    "bills|(?:a|the|one) (?:\\w+ )?bill|(?:bank)?notes|twenties|tens|fifties|hundreds|fives|a (?:twenty|fifty|hundred)|money",
  ),
  anyOf(
    "count(?:s|ed|ing)?(?![- ](?:room|team))|totals?|figures?|expected|balanc\\w+|variance|overage|shortage|shortfall|discrepancy|the drop|cart|trolley|pouch",
  ),
  anyOf(
    nouns.POSTING,
    NOT,
    "short|missing|lost|stuck|jam\\w*|broken?|fault\\w*|fail\\w*|dead|wrong|skip\\w*|forg[eo]t\\w*|rules?|twice|cancel\\w*|estimate\\w*|admit\\w*|instead|without|own way|only|supposed|required|minimum|policy",
  ),
];

const CUSTODY = anyOf(
  "bank|row|wall|zone|section|bk-?\\d+|keys|binder|supervis\\w+|sup|supv|own(?:s|er|ership)?|charge|responsib\\w+|accountab\\w+|custod\\w+|boss|reins|baton",
  "t[ao]+k(?:e|es|en|ing)?|hand\\w*|h/o|reliev\\w+|replac\\w+|succe\\w+|inherit\\w*|\\w*assign\\w*|transfer\\w*|cover\\w*|answers?|reports?|contact|questions|escalations?",
  "from (?:now|here|today|this)|as of|effective|starting|going forward|onwards?|now(?! an? )|henceforth|(?:is|as) (?:our|the|your) new|mine|hers|this one|these|signs?|signed|runs?|running|(?<!are |is )(?:in|out),",
);
const CHANGE_OF_HANDS = anyOf(
  "hand(?:ed|ing|s)?[- ]?(?:over|off)|h/o|t[ao]+k(?:e|es|en|ing)? over|in charge(?! of the (?!bank|row|count|drop))|new (?:supervisor|owner|sup)|responsib\\w+|reassign\\w+",
);
const THIS_BANK = anyOf("(?:this|the|our) (?:bank|row)");

/** A team is often called by its name alone, as in `Amber skipped it`. */
export function withTeamNamed(text: string, team: string | null): string {
  return team !== null && team.length > 2 && text.toUpperCase().split(/\W+/).includes(team)
    ? `${text} (the team)`
    : text;
}

/** The field that these words may bear on; null when they hold nothing of the desk's. */
export function mayMatter(words: string, team: string | null): NotedField | null {
  const [field] = TERMS.find(([, terms]) => terms.test(words)) ?? [];
  const named = withTeamNamed(words, team);
  const needed = words.split(/\s+/).length > WORDS_IN_AN_ASIDE ? 1 : 2;
  return field ?? (HINTS.filter((hint) => hint.test(named)).length >= needed ? "cause" : null);
}

export function mayChangeOwner(words: Passage, supervisor: string | null): boolean {
  if (CHANGE_OF_HANDS.test(words.text)) return true;
  const others = namesIn(words).filter(({ text }) => text !== supervisor);
  const [firstName] = supervisor?.split(" ") ?? [];
  if (others.some(isFullName)) return CUSTODY.test(words.text) || others.some(({ text }) => text === firstName);
  // Without capitals, a name cannot be told from any other word.
  const uncased = words.text === words.text.toLowerCase() || words.text === words.text.toUpperCase();
  return (
    THIS_BANK.test(words.text) && (uncased || others.length > 0) && CUSTODY.test(words.text.replace(THIS_BANK, ""))
  );
}
