// The import page's wording of counts, and of messages that were written for the command line.
import { counted, sentenceCase } from "@/lib/core/words";
import type { Code, Desk } from "@/lib/desks/desk";

export interface ImportDesk extends Pick<Desk, "name" | "words"> {
  codes: Code[];
  withLedger: boolean;
  networks: string[];
}

const WAYS_OUT: [option: string, instead: string][] = [
  ["--map", "Choose its columns in the preview."],
  ["--set", "If every row has the same, type it there."],
  ["--timezone", "Choose the time zone in the preview."],
  ["--date-order", "Choose the date order in the preview."],
  ["--decimal-mark", "Choose the decimal mark in the preview."],
  ["--word", "Say what it means in the preview."],
  ["their network with --network", "If they are alerts, choose their network in the preview."],
  ["If it is a ledger", "If they are charges, say that the file is a ledger."],
  ["--network", "Choose the network in the preview."],
  ["tieout import ledger", "Add it on the dispute desk, as a ledger."],
  ["tieout work alerts", "A ledger is a CSV, XLSX or JSON file."],
];

const MISSING_COLUMNS = /(?<=No column was found for )[\w, ]+/;
const COLUMNS: Record<string, string> = {
  ...{ posted_at: "Date posted", issued_at: "Time of issue", type: "Kind of row", zone: "Zone of each time" },
  ...{ card_last4: "Card's last four", wallet_last4: "Wallet's last four", card_bin: "BIN", arn: "ARN" },
  ...{ transaction_id: "Charge's id", auth_code: "Authorisation code", cardholder_name: "Cardholder" },
};

/** A sentence that names an option gives way to one that names the page's own control. */
export function inPageWords(message: string): string {
  const sentences = message.split(/(?<=\.) (?=[A-Z])/);
  return sentences
    .map((sentence) => WAYS_OUT.find(([option]) => sentence.includes(option))?.[1] ?? sentence)
    .join(" ")
    .replace(MISSING_COLUMNS, (names) => names.split(", ").map(showColumn).join(", ").toLowerCase());
}

export const showColumn = (name: string) => COLUMNS[name] ?? sentenceCase(name);

/** Whatever is no processor's export is read as Tieout's own table. */
export const showFormat = (title: string) => (title === "Tieout ledger" ? "Your own columns" : title);

export function listNames(names: string[]): string {
  return names.length <= 2 ? names.join(", ") : counted(names.length, "file");
}
