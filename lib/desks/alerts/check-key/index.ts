// The dispute desk's label gate.
import { z } from "zod";
import { decimal } from "../../check-key/cents";
import { inbox } from "../../check-key/documents";
import { type Gate, runGate } from "../../check-key/gate";
import { accepted, Fault, type Key, parsed, whichHold } from "../../check-key/keys";
import type { CorpusFiles, GateResult } from "../../measures";
import { readDeskRecords, readLedger } from "./books";
import { type Answer, deriveAnswer } from "./derive";
import { checkStated, documentOf, factsSchema } from "./stated";

const PAYING = ["REFUND_NOW", "PARTIAL_REFUND"];
const SETTLED = ["DUPLICATE_ALERT", "ALREADY_CHARGED_BACK", "ALREADY_REFUNDED"];

function contradictions({ expect }: Key): string[] {
  const { disposition, matched_txn_id: row, refund_amount: refund, in_time: inTime, verify } = expect;
  if (typeof disposition !== "string") return [];
  const pays = PAYING.includes(disposition);
  return whichHold([
    [typeof refund === "string" && Number(refund) > 0 !== pays, `${disposition} cannot pay ${String(refund)}`],
    [inTime === (disposition === "EXPIRED"), `${disposition} cannot have in_time ${String(inTime)}`],
    [row === null && (pays || SETTLED.includes(disposition)), `${disposition} needs a matched_txn_id`],
    [typeof row === "string" && disposition === "NO_MATCH", "NO_MATCH cannot have a matched_txn_id"],
    [row === null && verify === true, "verify needs a matched_txn_id"],
  ]);
}

const gate: Gate = {
  codeField: "disposition",
  fields: {
    disposition: z.enum([...PAYING, ...SETTLED, "EXPIRED", "NO_MATCH", "NEEDS_REVIEW"]).nullable(),
    matched_txn_id: z.string().nullable(),
    refund_amount: z
      .string()
      .regex(/^\d+(\.\d+)?$/, "is not a decimal amount")
      .nullable(),
    in_time: z.boolean().nullable(),
    verify: z.boolean().nullable(),
  },
  kinds: {
    clean: "REFUND_NOW",
    "fully-refunded": "ALREADY_REFUNDED",
    "partly-refunded": "PARTIAL_REFUND",
    "rounding-gap": null,
    "refund-before-working": null,
    "refund-after-working": null,
    "window-closes-next-day": null,
    expired: "EXPIRED",
    duplicate: "DUPLICATE_ALERT",
    "charged-back": "ALREADY_CHARGED_BACK",
    "other-surname": null,
    "twin-rows": null,
    "decimal-slip": "NEEDS_REVIEW",
    "foreign-currency": "NEEDS_REVIEW",
    "partial-in-sentence": null,
    "date-in-words": null,
    "not-ours": "NO_MATCH",
  },

  inspector(files) {
    const documents = inbox(files);
    // A workbook's raw text does not show the ids in it.
    const mayHideIds = documents.some(({ path }) => path.endsWith(".xlsx"));
    const ledger = files.get("ledger.csv");
    if (ledger === undefined) throw new Fault("ledger.csv is missing");
    const cells = new Set(ledger.split(/[,;\t"\r\n]/).map((cell) => cell.trim()));
    return (key) => {
      const unknownRows = accepted(key, "matched_txn_id").filter((row) => typeof row === "string" && !cells.has(row));
      return [
        ...whichHold([[!mayHideIds && documentOf(documents, key.id) === undefined, "has no document"]]),
        ...unknownRows.map((row) => `matched_txn_id ${String(row)} is not in ledger.csv`),
        ...contradictions(key),
      ];
    };
  },

  deriver(files, keys) {
    const documents = inbox(files);
    const ledger = readLedger(files);
    const factsById = new Map(keys.map((key) => [key.id, factsSchema.safeParse(key.facts).data]));
    const answers = new Map<string, Answer>();
    const paidRows = new Set<string>();
    for (const desk of readDeskRecords(files).toSorted((a, b) => a.issued_at - b.issued_at)) {
      const facts = factsById.get(desk.id);
      if (!facts) continue;
      const answer = deriveAnswer(facts, desk, ledger, paidRows);
      if (answer.row && answer.refund > 0) paidRows.add(answer.row.id);
      answers.set(desk.id, answer);
    }
    return (key) => {
      const facts = parsed(factsSchema, key.facts, "facts");
      checkStated(facts, documentOf(documents, key.id) ?? "");
      const answer = answers.get(key.id);
      if (!answer) throw new Fault("has no desk record");
      const { format } = new Intl.NumberFormat("en-US", { style: "currency", currency: facts.currency });
      const nothing = format(0).replace(/^\D+/, "");
      return {
        matched_txn_id: [answer.row?.id ?? null],
        disposition: [answer.disposition],
        refund_amount: [answer.refund > 0 ? decimal(answer.refund) : nothing],
        in_time: [answer.inTime],
        verify: [answer.verify],
      };
    };
  },
};

export function checkKey(files: CorpusFiles): GateResult {
  return runGate(gate, files);
}
