// Reads a wording as if it were issued on Thursday 18 June 2026, and sums up what was read in one line.
import { formatMinor } from "@/lib/core/money";
import { alertPolicySchema } from "@/lib/desks/alerts/policy";
import { readAlert } from "@/lib/desks/alerts/read";

export const policy = alertPolicySchema.parse({});
const deskRecords = new Map([["PA-7001", { network: "SENTINEL", issuedAt: Date.parse("2026-06-18T15:00:00Z") }]]);

export function read(text, hints = { deskRecords }) {
  return readAlert({ name: "PA-7001.txt", form: "text", text }, hints, policy);
}

/** `4816 USD 52.64 20.00 06-11 Cedric Ambrose`; the disputed amount is left out when it is the whole. */
export function summary({ facts }) {
  const money = (minor) => (minor === null ? "?" : formatMinor(minor, facts.currency));
  const amounts = new Set([money(facts.transaction_amount), money(facts.disputed_amount)]);
  const date = facts.transaction_date?.replace("2026-", "") ?? "?";
  return [facts.card_last4 ?? "?", facts.currency, ...amounts, date, facts.cardholder_name ?? "?"].join(" ");
}

/** A doubt about the descriptor is shown only when rows tie. */
export const doubtsOf = ({ doubts }) =>
  doubts.filter(({ field }) => field !== "merchant_descriptor").map(({ text }) => text);

/**
 * A file of wordings, each under a line `=== summary`. Where they apply, it goes on with `| words of the descriptor`,
 * `| unsure` for a text that must raise a doubt, and `| beyond` for one that the reader may miss so long as it says so.
 */
export function parseWordings(file) {
  return file
    .split(/^=== /m)
    .slice(1)
    .map((entry) => {
      const [heading, ...lines] = entry.split("\n");
      const [facts, ...notes] = heading.split(" | ");
      const store = notes.find((note) => note !== "unsure" && note !== "beyond");
      return {
        facts,
        store,
        unsure: notes.includes("unsure"),
        beyond: notes.includes("beyond"),
        text: lines.join("\n"),
      };
    });
}
