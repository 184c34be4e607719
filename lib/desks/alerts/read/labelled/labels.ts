// Classes a label or a column's header by what its words mean.
import { isCurrency } from "@/lib/core/money";
import { zoneInLabel } from "@/lib/core/zones";
import { STAFF } from "../staff";
import { remembered } from "@/lib/core/remembered";
import { type Meaning, meaningOf, wordsOfLabel } from "./label-words";

// prettier-ignore
export type Slot =
  | "id" | "network" | "issued" | "deadline" | "zone" | "card" | "name" | "given" | "surname" | "amount" | "disputed"
  | "currency" | "date" | "descriptor" | "reason" | "reference" | "arn" | "auth" | "remark" | "aside";

/** How plainly a label names its slot. A `loose` label is used only for want of another, and with a doubt. */
export const RANK = { loose: 1, posting: 1.25, vague: 1.5, bare: 2, plain: 3 } as const;

export interface Label {
  slot: Slot;
  rank: number;
  /** Whether every word in it was understood. */
  known: boolean;
  minorUnits: boolean;
  currency?: string;
  zone?: string;
}

type Has = (...meanings: Meaning[]) => boolean;
/** `only` is true when the label has no meaning besides these. */
type Rule = [slot: Slot, rank: number, applies: (has: Has, only: Has) => boolean];

const { loose, posting, vague, bare, plain } = RANK;
const dated: (has: Has) => boolean = (has) => has("when") || (has("at") && !has("card", "descriptor", "money", "name"));

/** The first that applies. */
const RULES: Rule[] = [
  ["arn", plain, (has) => has("arn") || (has("acquirer") && has("id"))],
  ["aside", plain, (has) => has("aside")],
  [
    "aside",
    plain,
    (has) => has("bank") && !has("money", "ending", "holder", "descriptor", "reason", "purchase", "dispute"),
  ],
  ["zone", plain, (has, only) => has("zone") && only("zone", "when")],
  ["currency", bare, (has) => has("currency") && has("posting", "descriptor", "dispute") && !has("money")],
  ["currency", plain, (has) => has("currency") && !has("money")],
  ["deadline", plain, (has) => has("deadline") && !has("money", "code")],
  ["disputed", plain, (has) => has("money") && has("dispute") && !has("purchase")],
  ["disputed", bare, (has) => has("money") && (has("dispute") || (has("alert", "issue") && !has("purchase")))],
  ["disputed", loose, (has) => has("money") && has("refund")],
  ["amount", plain, (has) => has("money") && has("purchase", "order")],
  ["amount", bare, (has) => has("money")],
  ["aside", plain, (has) => has("refund") && !has("dispute")],
  ["date", plain, (has) => dated(has) && has("purchase") && !has("alert", "issue", "posting", "id")],
  ["date", bare, (has) => dated(has) && has("purchase", "order", "auth") && !has("alert", "id", "code")],
  ["issued", plain, (has) => has("issue") && has("alert") && !has("id", "holder", "name")],
  ["issued", bare, (has) => has("issue") && has("dispute") && !has("id", "holder", "name", "reason")],
  ["issued", plain, (has, only) => has("issue") && only("issue", "when", "at", "zone")],
  ["issued", plain, (has) => has("when") && has("alert")],
  ["issued", bare, (has) => has("when") && has("dispute")],
  ["date", loose, (has) => has("when") && has("descriptor", "card", "holder")],
  ["date", posting, (has) => has("posting") && !has("id")],
  ["date", vague, (has) => has("when")],
  ["auth", plain, (has, only) => has("auth") && only("auth", "code", "id", "purchase")],
  ["reason", plain, (has) => has("reason") && !has("merchant", "code")],
  ["reason", bare, (has) => (has("reason") && !has("merchant")) || (has("type") && has("dispute", "alert"))],
  ["aside", plain, (has) => (has("type") && !has("ending")) || (has("network") && has("card", "purchase"))],
  ["remark", plain, (has) => has("remark") || (has("holder") && has("descriptor") && !has("at", "name", "text"))],
  ["remark", plain, (has) => has("details") && !has("card", "holder", "merchant", "descriptor")],
  ["surname", plain, (has) => has("family")],
  ["given", plain, (has) => has("given") && has("name", "holder")],
  ["card", bare, (has) => has("ending") && has("account") && !has("card")],
  ["descriptor", plain, (has) => has("descriptor") && !has("id") && !(has("name") && has("card", "holder"))],
  ["descriptor", bare, (has) => has("merchant") && has("name", "place")],
  ["card", plain, (has) => has("ending") && !has("name")],
  ["name", plain, (has) => has("holder") && !has("id", "code") && (has("name") || !has("card", "account"))],
  ["name", plain, (has) => has("name") && has("card", "account")],
  ["name", bare, (has) => has("holder") && !has("id", "code")],
  ["card", plain, (has) => has("card")],
  ["card", bare, (has) => has("account") && !has("merchant", "holder")],
  ["descriptor", bare, (has) => has("place") || (has("merchant") && !has("id", "code", "account", "reason"))],
  ["name", bare, (_, only) => only("name")],
  ["network", plain, (has) => has("network") && !has("id")],
  ["id", plain, (has, only) => has("alert") && only("alert", "id", "code", "network")],
  ["reference", plain, (has) => (has("order") && !has("text")) || (has("purchase") && has("id"))],
  ["aside", plain, (has) => has("id") && has("merchant", "holder")],
  ["id", bare, (has, only) => has("id") && only("id", "dispute", "network", "alert")],
  ["disputed", plain, (has, only) => has("dispute") && only("dispute", "refund", "minor")],
  ["amount", bare, (has, only) => has("purchase") && only("purchase", "minor", "dispute")],
  ["descriptor", loose, (has, only) => has("text") && only("text", "purchase")],
];

const NAMES: Slot[] = ["name", "given", "surname"];
const LONGEST_LABEL = 80;
const CURRENCY_CODE = /(?<![A-Za-z])([A-Z]{3})\)?$|_([a-z]{3})$/;

function currencyInLabel(text: string): string | undefined {
  const [, capitals, suffix] = CURRENCY_CODE.exec(text) ?? [];
  const code = capitals ?? suffix?.toUpperCase();
  if (code && isCurrency(code)) return code;
  return { "€": "EUR", "£": "GBP" }[/[€£]/.exec(text)?.[0] ?? ""];
}

function classify(text: string): Label | null {
  const zone = zoneInLabel(text);
  const currency = currencyInLabel(text);
  const unit = new Set(wordsOfLabel(`${zone ?? ""} ${currency ?? ""}`));
  const words = wordsOfLabel(text.replace(/\([dmy/.-]{6,10}\)/i, "")).filter((word) => !unit.has(word));
  const meanings = new Set(words.map(meaningOf));
  const known = !meanings.has(undefined);
  const has: Has = (...wanted) => wanted.some((meaning) => meanings.has(meaning));
  const only: Has = (...allowed) =>
    has(...allowed) && [...meanings].every((meaning) => !meaning || meaning === "filler" || allowed.includes(meaning));
  const [slot, rank] = RULES.find(([, , applies]) => applies(has, only)) ?? [];
  if (!slot || !rank) return null;
  if (!known && NAMES.includes(slot)) {
    // A word that is not known may say whose name it is.
    const isStaff = STAFF.test(words.join(" "));
    return { slot: isStaff ? "aside" : slot, rank: isStaff ? plain : loose, known, minorUnits: false, currency, zone };
  }
  return { slot, rank: known ? rank : Math.max(loose, rank - 1), known, minorUnits: has("minor"), currency, zone };
}

const classified = remembered(classify);

/** Null when the words name nothing that an alert holds. */
export function classifyLabel(text: string): Label | null {
  return text.length > LONGEST_LABEL ? null : classified(text);
}
