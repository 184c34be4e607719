// The gate's own reading of a corpus's ledger and desk records.
import Papa from "papaparse";
import { z } from "zod";
import { cents } from "../../check-key/cents";
import { parsed, parsedJson } from "../../check-key/keys";
import type { CorpusFiles } from "../../measures";

const instant = z.iso.datetime({ offset: true }).transform((text) => Date.parse(text));
const optional = z.string().default("");

const rowSchema = z.object({
  type: optional.transform((type) => type || "charge"),
  id: z.string(),
  posted_at: instant,
  amount: optional.transform((amount) => cents(amount || "0")),
  currency: optional,
  card_last4: optional,
  wallet_last4: optional,
  descriptor: optional,
  cardholder_name: optional,
  transaction_id: optional,
  arn: optional,
  auth_code: optional,
  order_id: optional,
});
export type Row = z.infer<typeof rowSchema>;

const deskRecordSchema = z.object({ id: z.string(), network: z.string(), issued_at: instant, worked_at: instant });
export type DeskRecord = z.infer<typeof deskRecordSchema>;

export function readLedger(files: CorpusFiles): Row[] {
  const { data } = Papa.parse(files.get("ledger.csv") ?? "", { header: true, skipEmptyLines: true });
  return data.map((row, index) => parsed(rowSchema, row, `ledger.csv row ${index + 2}`));
}

export function readDeskRecords(files: CorpusFiles): DeskRecord[] {
  return parsedJson(z.array(deskRecordSchema), files.get("desk-records.json") ?? "[]", "desk-records.json");
}
