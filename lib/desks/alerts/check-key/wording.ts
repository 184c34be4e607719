// The gate's own comparison of surnames and of descriptors.
import type { Row } from "./books";

const TITLES_AND_SUFFIXES = new Set("MR MRS MS MISS MX DR PROF REV SIR JR SR II III IV PHD MD ESQ".split(" "));

function capitals(text: string): string {
  return text
    .normalize("NFD")
    .replace(/\p{M}|['’]/gu, "")
    .toUpperCase();
}

function nameWords(text: string): string[] {
  return (capitals(text).match(/[\p{L}-]+/gu) ?? []).filter((word) => !TITLES_AND_SUFFIXES.has(word));
}

/** `sure` is the surname's last word; `possible` adds the words that may be the first half of a double surname. */
function surname(name: string): { sure: string[]; possible: string[] } {
  const [first = [], afterComma = []] = name.split(",").map(nameWords);
  const words = afterComma.length > 0 || first.length === 1 ? first : first.slice(1);
  const halves = (word: string) => word.split("-").filter((half) => half.length > 1);
  return { sure: words.slice(-1).flatMap(halves), possible: words.flatMap(halves) };
}

export function surnamesDiffer(one: string, other: string): boolean {
  const [a, b] = [surname(one), surname(other)];
  if (a.sure.length === 0 || b.sure.length === 0) return false;
  return !a.sure.some((word) => b.possible.includes(word)) && !b.sure.some((word) => a.possible.includes(word));
}

function tokens(descriptor: string): string[] {
  return (capitals(descriptor).match(/[A-Z]+|\d+/g) ?? []).map((token) => token.replace(/^0+(?=\d)/, ""));
}

/** Whether `short` is `word`, or three or more of its letters in order, starting with the first. */
function abbreviates(short: string, word: string): boolean {
  if (short === word) return true;
  return /^[A-Z]{3}/.test(short) && new RegExp(`^${[...short].join(".*")}`).test(word);
}

/** The tied rows that the descriptor fits best, judged only on the words that the rows do not all share. */
export function bestFitting(descriptor: string, rows: Row[]): Row[] {
  const words = rows.map((row) => tokens(row.descriptor));
  const isShared = (word: string) => words.every((others) => others.includes(word));
  const telling = tokens(descriptor).filter((token) => !isShared(token));
  const scores = words.map((own) => {
    const distinct = own.filter((word) => !isShared(word));
    return telling.filter((token) => distinct.some((word) => abbreviates(token, word))).length;
  });
  return rows.filter((_, index) => scores[index] === Math.max(...scores));
}
