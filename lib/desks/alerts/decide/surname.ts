// Whether two written names share a surname.

const TITLES = new Set("MR MRS MS MISS MX DR PROF REV SIR DAME MME MLLE HERR FRAU SRA CAPT SGT".split(" "));
const SUFFIXES = new Set("JR JNR SR SNR II III IV PHD MD DDS DVM CPA ESQ".split(" "));
const PARTICLES = new Set("AL EL BIN DA DE DEL DELLA DEN DER DI DOS DU LA LE ST TER VAN VON".split(" "));

/** Letters that Unicode does not take apart into a base and an accent. */
const PLAIN_LETTERS: Record<string, string> = { Ø: "O", Ł: "L", Đ: "D", Ð: "D", Þ: "TH", Æ: "AE", Œ: "OE" };
const SPELLED_OUT: Record<string, string> = { Ä: "AE", Ö: "OE", Ü: "UE", Ø: "OE", Å: "AA" };

function unaccented(name: string, letters: Record<string, string>): string {
  const replaced = [...name.normalize("NFC").toUpperCase()].map((letter) => letters[letter] ?? letter).join("");
  return replaced.normalize("NFD").replace(/\p{M}|['’`]/gu, "");
}

function wordsOf(text: string): string[] {
  const words = text.split(/[^\p{L}-]+/u).filter((word) => /\p{L}/u.test(word));
  const named = words.filter((word, place) => !TITLES.has(word) && !(SUFFIXES.has(word) && place > 0));
  return named.every((word) => SUFFIXES.has(word)) ? [] : named;
}

interface Name {
  /** What is certainly the surname, or a half of it. */
  surnames: string[];
  /** Also what may be: an earlier half of a double surname, or its words run together. */
  possible: string[];
  /** Its full words, in alphabetical order. */
  words: string;
}

function parseName(text: string): Name | null {
  const parts = text
    .split(/[,/]/)
    .map(wordsOf)
    .filter((part) => part.length > 0);
  const [first = []] = parts;
  const full = first.filter((word) => word.length > 1);
  const last = full.at(-1);
  if (!last) return null;
  const surnameFirst = parts.length > 1;
  const family = surnameFirst || full.length === 1 ? first : first.slice(1);
  const halves = (words: string[]) =>
    words.flatMap((word) => word.split("-")).filter((word) => word.length > 1 && !PARTICLES.has(word));
  const joined = family.map((_, from) => family.slice(from).join("").replaceAll("-", ""));
  const surnames = [...halves(surnameFirst ? full : [last]), last.replaceAll("-", "")];
  const words = parts.flat().filter((word) => word.length > 1);
  return { surnames, possible: [...surnames, ...halves(family), ...joined], words: words.sort().join(" ") };
}

function agree(a: Name, b: Name): boolean {
  const holds = (one: Name, other: Name) => one.surnames.some((surname) => other.possible.includes(surname));
  return a.words === b.words || holds(a, b) || holds(b, a);
}

/** False when either name is absent or is only initials. */
export function surnamesDiffer(one: string | null, other: string | null): boolean {
  if (one === null || other === null || one === other) return false;
  return [PLAIN_LETTERS, { ...PLAIN_LETTERS, ...SPELLED_OUT }].every((letters) => {
    const [a, b] = [parseName(unaccented(one, letters)), parseName(unaccented(other, letters))];
    return a !== null && b !== null && !agree(a, b);
  });
}
