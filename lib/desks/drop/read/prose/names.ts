// Finds people's names in free text by their capitals.
import type { Passage } from "@/lib/core/span";
import { oneLine } from "../remarks";

const WORD = String.raw`(?:\p{Lu}['’])?\p{Lu}\p{M}?\p{Ll}[\p{L}\p{M}]*(?:-[\p{L}\p{M}]+)*`;
const PARTICLE = String.raw`(?:van|von|de[nrl]?|della|di|da|dos|du|la|le|bin|al|el|St\.|\p{Lu}\.)`;
const CAPITALISED_RUN = new RegExp(
  String.raw`(?<![\p{L}'’])(?:\p{Lu}\.\s)?${WORD}(?:\s+(?:${PARTICLE}\s+){0,2}${WORD}){0,4}`,
  "gu",
);

/** Words that are capitalised for another reason: they open a sentence, or name a day, a place or a post. */
const NO_NAME = new Set(
  `the a an this that these it he she we they as at on in for from to per with by of and but so then now also after before since when if
  last next today tonight tomorrow yesterday effective starting going please note new our my his her their no not all was is has had have heard
  monday tuesday wednesday thursday friday saturday sunday january february march july september october november december
  bank row wall zone aisle section island floor north south east west high limit count room cage audit revenue surveillance security
  slot slots table games unit device machine team crew shift swing day grave graveyard casino supervisor sup supv manager lead owner director
  mr mrs ms miss dr handover handoff handed gave told signed thanks welcome congrats happy ask call see contact meet put moved`.split(
    /\s+/,
  ),
);

/** Each run of capitalised words, without those that are no part of a name. */
export function namesIn({ text, start }: Passage): Passage[] {
  return [...text.matchAll(CAPITALISED_RUN)].flatMap((run) => {
    const words = [...run[0].matchAll(/\S+/g)];
    const isName = (word: RegExpExecArray) => !NO_NAME.has(word[0].toLowerCase());
    const from = words.findIndex(isName);
    const stop = words.findIndex((word, index) => index > from && !isName(word) && !endsName(word[0], index - from));
    const [first, last] = [words[from], words[(stop < 0 ? words.length : stop) - 1]];
    if (!first || !last) return [];
    const [begin, end] = [run.index + first.index, run.index + last.index + last[0].length];
    return [{ text: oneLine(text.slice(begin, end)), start: start + begin, end: start + end }];
  });
}

/** Some of those words are surnames too. */
function endsName(word: string, place: number): boolean {
  return place === 1 && /^(?:North|West|Day|Wall|Cage|March)$/.test(word);
}

export const isFullName = ({ text }: Passage) => text.includes(" ");

/** A first name or surname alone stands for a full name that the entry gives elsewhere, or for the supervisor's. */
export function inFull(name: string, entry: Passage, supervisor: string | null): string {
  const known = [...namesIn(entry).map(({ text }) => text), supervisor ?? ""];
  return known.find((full) => full !== name && full.split(" ").includes(name)) ?? name;
}

const END_OF_NAME =
  /\s{2}|\t|[,;:(]|\s[-–—]\s|(?<=\p{L}{3})\.(?:\s|$)|\s(?=(?:from|as|takes|took|for|is|has|effective|at|on)\b)/u;
const MOST_WORDS = 4;

/** The name with which a handover slip's text starts, in whatever letter case it was typed. */
export function leadingName(text: string): string | null {
  const name = oneLine(text.split(END_OF_NAME)[0] ?? "");
  return /^\p{L}[\p{L}\p{M}.'’ -]*$/u.test(name) && name.split(" ").length <= MOST_WORDS && !/^from\b/i.test(name)
    ? name
    : null;
}
