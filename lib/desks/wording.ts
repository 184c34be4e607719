// Stored sentences hold codes, ids and UTC, as exports need them. This gives them in the words that a desk uses.
import { withTimesIn } from "@/lib/core/calendar";
import { CONTENT_ID } from "@/lib/core/ledger";
import { type Money, showMoney, showSigned } from "@/lib/core/money";
import type { Code, Desk } from "./desk";

const UNNAMED_ROW = new RegExp(`\\b${CONTENT_ID}([\\da-f]{4})[\\da-f]{9}\\b`, "g");
/** A code of one word counts only where no name or descriptor in capitals could stand. */
const CODE = /(?<![\w"~/-])[A-Z]+(?:[_-][A-Z]+)+(?![\w~/-])|(?<=^|\b(?:as|from|to) )[A-Z]+(?=$|[.,:;]| to | when )/g;

/** A row that had no id in its file is told from others by the start of the one that it was given. */
export const showRowIds = (text: string) => text.replace(UNNAMED_ROW, "unnamed charge $1");

export function inDeskWords(sentence: string, codes: Code[], zone: string): string {
  const labelled = sentence.replace(CODE, (word) => codes.find(({ code }) => code === word)?.label ?? word);
  return withTimesIn(showRowIds(labelled), zone);
}

/** These sentences hold no name or descriptor, so a code counts wherever it stands. */
export function rulesInWords(desk: Desk, policy: unknown): ReturnType<Desk["describePolicy"]> {
  const labels = { ...desk.terms, ...Object.fromEntries(desk.codes(policy).map(({ code, label }) => [code, label])) };
  const shown = (text: string) => text.replace(/(?<![\w-])[A-Z][A-Z_-]+(?![\w-])/g, (word) => labels[word] ?? word);
  return desk.describePolicy(policy).map(({ rule, text }) => ({ rule: shown(rule), text: shown(text) }));
}

const FIELDS: Record<string, string> = {
  matched_txn_id: "matched charge",
  refund_amount: "refund",
  verify: "verify the cardholder",
  card_last4: "last four",
  transaction_date: "charge date",
  transaction_amount: "charged",
  disputed_amount: "disputed",
  line: "evidence",
  escalate: "for the review",
};

/** A printed field's name, within a sentence. */
export const showField = (name: string) => FIELDS[name] ?? name.replaceAll("_", " ");

export function showValue(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.map(showValue).join(", ") || "none";
  return typeof value === "object" && value !== null ? JSON.stringify(value) : String(value ?? "none");
}

/** A record's sum in question. */
export const showAmount = (money: Money, { isOverOrShort }: Desk["words"]) =>
  isOverOrShort ? showSigned(money) : showMoney(money);
