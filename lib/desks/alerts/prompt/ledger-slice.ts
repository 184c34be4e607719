// The rows that the whole-job prompt shows. They are found by the alert's bare figures, so that no reader chooses them.
import { DAY, formatInstant } from "@/lib/core/calendar";
import type { Charge, Ledger } from "@/lib/core/ledger";
import { formatMinor, parseMinor } from "@/lib/core/money";
import type { Books } from "../../desk";
import type { Case } from "../../prompt";
import type { AlertFacts } from "../facts";

const DAYS_BACK = 180;
const MOST_ROWS = 12;

const DIGIT_WORDS = "zero one two three four five six seven eight nine".split(" ");
const DIGIT_WORD = new RegExp(String.raw`\b(?:oh|${DIGIT_WORDS.join("|")})\b`, "gi");
const FOUR_DIGITS = /(?<!\d)(?:\d{4}|\d(?:[\s,-]+\d){3})(?!\d)/g;
const SUM = /\d[\d,]{0,12}\.\d\d(?!\d)/g;
const WORD = /[\w-]{6,}/g;

const all = (text: string, pattern: RegExp) => [...new Set(text.match(pattern))];

export function ledgerSlice({ document: { text }, reading: { facts } }: Case<AlertFacts>, books: Books): Charge[] {
  const { ledger } = books;
  const issued = facts.issued_at ?? books.now;
  const period = { from: issued - DAYS_BACK * DAY, until: issued + 3 * DAY };
  const inDigits = text.replace(DIGIT_WORD, (word) => String(Math.max(0, DIGIT_WORDS.indexOf(word.toLowerCase()))));
  const cards = all(inDigits, FOUR_DIGITS).map((card) => card.replace(/\D/g, ""));
  const sums = all(text, SUM).flatMap((sum) => parseMinor(sum, facts.currency) ?? []);
  const rows = [
    ...all(text, WORD).flatMap((word) => [...ledger.byReference(word), ...ledger.byArn(word)]),
    ...cards.flatMap((card) => ledger.byLast4(card, period).toReversed()),
    ...sums.flatMap((sum) => ledger.byAmount(facts.currency, sum, sum, period).toReversed()),
  ];
  return [...new Map(rows.map((row) => [row.id, row])).values()]
    .slice(0, MOST_ROWS)
    .sort((a, b) => a.postedAt - b.postedAt);
}

/** `claims` names, by row, an alert of the same batch that was issued earlier and pays. */
export function writeRows(rows: Charge[], ledger: Ledger, claims: ReadonlyMap<string, string>): string {
  const lines = rows.flatMap(
    ({ id, postedAt, amount, currency, cardLast4, walletLast4, descriptor, cardholderName }) => {
      const cards = [cardLast4, walletLast4].filter(Boolean).join(" or ");
      const cells = [id, formatInstant(postedAt), `${currency} ${formatMinor(amount, currency)}`, cards];
      const entries = ledger.entriesOf(id).map((entry) => {
        const sum = entry.amount > 0 ? ` ${formatMinor(entry.amount, currency)}` : "";
        return `  ${entry.kind}${sum} at ${formatInstant(entry.postedAt)}`;
      });
      const claim = claims.has(id) ? [`  alert ${claims.get(id)} is waiting to pay`] : [];
      return [[...cells, descriptor, cardholderName].join("|"), ...entries, ...claim];
    },
  );
  return ["Ledger (id|posted|amount|card|descriptor|name):", ...(lines.length > 0 ? lines : ["no rows"])].join("\n");
}
