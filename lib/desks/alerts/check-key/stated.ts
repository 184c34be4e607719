// An alert's stated facts, and the check that its document holds each of them.
import { DateTime } from "luxon";
import Papa from "papaparse";
import { z } from "zod";
import { centsSchema, decimal } from "../../check-key/cents";
import { type InboxFile, locate, plain } from "../../check-key/documents";
import { Fault } from "../../check-key/keys";

export const factsSchema = z.object({
  card_last4: z.string().length(4).nullish(),
  transaction_amount: centsSchema,
  disputed_amount: centsSchema,
  currency: z.string().regex(/^[A-Z]{3}$/, "is not a currency code"),
  transaction_date: z.iso.date(),
  merchant_descriptor: z.string().nullish(),
  cardholder_name: z.string().nullish(),
  arn: z.string().nullish(),
  auth_code: z.string().nullish(),
  order_id: z.string().nullish(),
  quotes: z.record(z.string(), z.string()).default({}),
});
export type Facts = z.infer<typeof factsSchema>;

const DATE_FORMATS = ["yyyy-MM-dd", "yyyy/MM/dd", "MM/dd", "M/d", "dd/MM", "dd.MM", "dd-MMM"];
const WORDED_DATE_FORMATS = ["d MMM", "dd MMM", "MMM d", "MMM dd", "MMMM d", "MMMM dd"];

/** The alert's own file, else its row of a table, else the file that names it. */
export function documentOf(documents: InboxFile[], id: string): string | undefined {
  const file = documents.find(({ stem }) => stem === id) ?? documents.find(({ text }) => text.includes(id));
  if (!file?.path.endsWith(".csv")) return file?.text;
  const row = Papa.parse<string[]>(file.text).data.find((cells) => cells.includes(id));
  return row?.join("\n") ?? file.text;
}

export function checkStated(facts: Facts, document: string): void {
  const { quotes, ...values } = facts;
  for (const quote of Object.values(quotes)) locate(document, quote);
  const text = plain(document);
  for (const [field, value] of Object.entries(values)) {
    if (!value || field in quotes || value === "USD") continue;
    // A card's last four may end a longer number; any other figure must stand alone.
    const before = field === "card_last4" ? "" : "(?<!\\d)";
    const appears = (form: string) => new RegExp(`${before}${escaped(plain(form))}(?!\\d)`).test(text);
    const forms = spellings(field, value);
    if (!forms.some(appears)) throw new Fault(`the ${field} "${forms[0]}" is not in the document`);
  }
}

function spellings(field: string, value: string | number): string[] {
  if (typeof value === "number") {
    const forms = [decimal(value), (value / 100).toLocaleString("en-US", { minimumFractionDigits: 2 })];
    return [...forms, ...forms.map((form) => form.replace(/\.00$/, ""))];
  }
  if (field !== "transaction_date") return [value, value.replaceAll("&", "&amp;")];
  const date = DateTime.fromISO(value, { zone: "utc", locale: "en-US" });
  return [...DATE_FORMATS, ...WORDED_DATE_FORMATS].map((format) => date.toFormat(format));
}

function escaped(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
