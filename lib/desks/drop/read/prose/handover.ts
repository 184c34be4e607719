// Finds the words that tell of a handover, and which of the people named took the bank.
import { anyOf } from "@/lib/core/phrases";
import type { Passage, Span } from "@/lib/core/span";
import { isFullName, namesIn } from "./names";

const THE_BANK = String.raw`(?:(?:this|the|that|our) (?:bank|row|one|section|wall|zone)|it|bk-?\d+|(?:row|wall|bank|island|aisle|carousel|pod) \w+)`;
const POST = String.raw`(?:supervisor|sup|supv|owner|custodian|boss|person (?:in charge|responsible))`;

/** After these, the subject has the bank. */
const TAKES = [
  String.raw`(?:t[ao]+k(?:e|es|en|ing)?) (?:${THE_BANK} )?(?:over|on ${THE_BANK}|charge|ownership|responsibility|custody|the reins)`,
  String.raw`(?:assum|accept)\w+ (?:full )?(?:responsibility|ownership|charge|custody|control|supervision|${THE_BANK})`,
  String.raw`reliev(?:es|ed|ing)(?! by)|replac(?:es|ed|ing)(?! by| the| an?\b)|succeed(?:s|ed)(?! by)|inherit(?:s|ed)|step(?:s|ped) (?:in(?:to)? as|up)`,
  String.raw`(?:owns?|has|have|holds?|runs?|gets|got|oversees|supervises|t[ao]+k(?:es|en|ing)?|pick(?:s|ed|ing) up|look(?:s|ing) after|sign(?:s|ed) for|answers for|running) ${THE_BANK.replace("|it|", "|")}`,
  String.raw`(?:is|am|['’]s|['’]m|as|becomes?|became|named|made|appointed) (?:now )?(?:the |our |your )?(?:new )?(?:${POST}(?= (?:of|for|on|here|now))|responsible|accountable|in charge|answerable)`,
  String.raw`(?:is|am) (?:now )?(?:the |our |your )?new ${POST}|answers for it|owns it|in charge of ${THE_BANK}`,
].join("|");

/** After these, the name that follows has the bank. */
const GOES_TO = [
  String.raw`hand(?:ed|ing|s)?[- ]?(?:over|off)|h/o|(?:hand|pass|sign|turn|giv|gav|transferr?|mov|switch|reassign|assign|shift)\w* (?=(?:\S+ ){0,7}?to\b)`.replace(
    " (?=",
    "(?= ",
  ),
  String.raw`(?:go(?:es)?|went|belongs?|reports?|falls?)(?= (?:over |now |from (?:\S+ ){1,3})?to\b)|now (?:sits |rests |is )?(?:under|with)|(?:is|sits|comes|falls) under`,
  String.raw`(?:relieved|replaced|succeeded|taken over|owned|supervised|run) by|new ${POST}|change of (?:${POST}|ownership|custody)|${POST} change|the responsibility(?= of)|${POST} (?:\S+ ){0,4}?is now`,
].join("|");
const POSSESSED = String.raw`(?:is|['’]s) (?:now )?(?:mine|(?:\w+ ){1,2}?\w+['’]s(?= (?:now|from|as|bank|respons))|my (?:bank|responsibility))`;

export const HANDS_OVER = anyOf(TAKES, GOES_TO, POSSESSED);
/** Beside a full name and the bank, these suggest a handover in words that are not known. */
export const LASTING = anyOf(
  "from (?:now|here|today|this \\w+)|as of|effective|eff|starting|going forward|henceforth|permanent(?:ly)?|for good|now",
);
/** These suggest it even where the bank goes unnamed. */
export const FOR_GOOD = anyOf("from (?:here|now on)|going forward|henceforth|t[ao]+k(?:es|en)? over from");
/** What shows that it is the bank which changed hands, and not a shift or a chore. */
export const OF_THE_BANK = anyOf(
  THE_BANK.replace("|it|", "|"),
  "bank|hand(?:ed)?[- ]?(?:over|off)|h/o|signed (?:over|across)|of record|this count|torch|baton|ownership|responsib\\w+",
  POST,
);

const SUBJECT_TAKES = anyOf(TAKES);
const BEFORE_TAKER =
  /(?:\b(?:to|under|now with|responsibility of|(?:relieved|replaced|succeeded|over|owned|supervised|run) by|is(?: now)?|be|now)|:|->|→)\s+(?:(?:the|our|new|shift|swing|supervisor|sup|m[rs]s?\.?)\s+){0,3}$/i;
const BEFORE_GIVER = /\b(?:from|for|of|reliev\w+|replac\w+|succeed\w+|per|by|with)\s+$/i;
const SPEAKER = /\b(?:I|I['’](?:m|ve)|me|mine|my)\b/i;
const SIGNED = /(?:[-–—~/]|\b(?:signed|this is)[,:]?|[.!])\s*$/i;

/** The people whom an entry could mean as the new owner; more than one leaves it unsettled. */
export function takersOf(entry: Passage, sentence: Passage, cue: Span & { text: string }): Passage[] {
  const before = (name: Span) => entry.text.slice(0, name.start - entry.start);
  const names = namesIn(entry);
  const near = names.filter(({ start }) => start >= sentence.start && start < sentence.end);
  const signature = names.filter((name) => isFullName(name) && SIGNED.test(before(name)) && entry.end - name.end < 25);

  if (SUBJECT_TAKES.exec(sentence.text.slice(cue.start - sentence.start))?.index === 0) {
    const lead = sentence.text.slice(0, cue.start - sentence.start);
    const opensSentence = (name: Passage) => name.start === sentence.start && !isFullName(name);
    const earlier = near.filter((name) => name.end <= cue.start);
    const subject = earlier.findLast(
      (name) => !BEFORE_GIVER.test(before(name)) && !(opensSentence(name) && earlier.some(isFullName)),
    );
    const speaks =
      SPEAKER.test(lead.slice(subject ? subject.end - sentence.start : 0)) || /^(?:am|['’]m)/.test(cue.text);
    if (speaks) return signature.length > 0 ? signature : names.filter(isFullName);
    if (subject) return [subject];
  } else {
    const follows = near.filter((name) => name.start >= cue.start && BEFORE_TAKER.test(before(name)));
    if (follows.length > 0) return follows.slice(0, 1);
    if (SPEAKER.test(sentence.text)) return signature;
  }
  const others = names.filter((name) => isFullName(name) && !BEFORE_GIVER.test(before(name)));
  return others.length > 0 ? others : names.filter((name) => isFullName(name) && /\bwith\s+$/.test(before(name)));
}
