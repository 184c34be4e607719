// The branch desk's label gate.
import { z } from "zod";
import { holdsTables, inbox, type InboxFile } from "../../check-key/documents";
import { type Gate, runGate } from "../../check-key/gate";
import { accepted, Fault, parsed, whichHold } from "../../check-key/keys";
import type { CorpusFiles, GateResult } from "../../measures";
import { deriveAnswer } from "./derive";
import { factsSchema } from "./evidence";
import { type Header, readHeader, readPrintout } from "./printout";

const EXPLAINED = ["STRAP-DENOMINATION", "ENTRY-TRANSPOSITION", "MISSED-ENTRY", "TIMING-DIFFERENCE"];
const ALWAYS_REVIEWED = ["RECURRING-PATTERN", "TRUE-DIFFERENCE", "UNCLEAR-NEEDS-REVIEW"];

function documentOf(documents: InboxFile[], id: string): string | undefined {
  return (documents.find(({ stem }) => stem === id) ?? documents.find(({ text }) => text.includes(id)))?.text;
}

/** A header that cannot be read is reported when its own case is derived. */
function readableHeader({ text }: InboxFile): Header[] {
  try {
    return [readHeader(readPrintout(text))];
  } catch (error) {
    if (error instanceof Fault) return [];
    throw error;
  }
}

const gate: Gate = {
  codeField: "code",
  fields: {
    code: z.enum([...EXPLAINED, ...ALWAYS_REVIEWED]).nullable(),
    line: z.string().nullable(),
    owner: z.string().min(1).nullable(),
    escalate: z.boolean().nullable(),
  },
  kinds: {
    "strap-column": "STRAP-DENOMINATION",
    "strap-sentence": "STRAP-DENOMINATION",
    "transposition-column": "ENTRY-TRANSPOSITION",
    "transposition-sentence": "ENTRY-TRANSPOSITION",
    "missed-column": "MISSED-ENTRY",
    "missed-sentence": "MISSED-ENTRY",
    "timing-column": "TIMING-DIFFERENCE",
    "timing-sentence": "TIMING-DIFFERENCE",
    recurring: "RECURRING-PATTERN",
    "true-difference": "TRUE-DIFFERENCE",
    "divisible-by-nine": "TRUE-DIFFERENCE",
    "absent-panel": "UNCLEAR-NEEDS-REVIEW",
    "two-tests-fit": null,
    decoy: null,
  },

  inspector(files) {
    const documents = inbox(files);
    const printouts = documents.filter((document) => !holdsTables([document]));
    return (key) => {
      const { code, escalate } = key.expect;
      const text = documentOf(printouts, key.id);
      const lines = accepted(key, "line").filter((line) => typeof line === "string");
      const isUnclear = code === "UNCLEAR-NEEDS-REVIEW";
      return whichHold([
        [text === undefined && !holdsTables(documents), "has no document"],
        [text !== undefined && lines.some((line) => !text.includes(line)), "line is not in the document"],
        [typeof code === "string" && lines.some((line) => (line === "") !== isUnclear), "line does not suit the code"],
        [escalate === false && ALWAYS_REVIEWED.includes(String(code)), `escalate must be true for ${String(code)}`],
      ]);
    };
  },

  deriver(files) {
    const documents = inbox(files);
    const headers = documents.flatMap(readableHeader);
    return (key) => {
      const { statements } = parsed(factsSchema, key.facts, "facts");
      const text = documentOf(documents, key.id);
      if (text === undefined) throw new Fault("has no print-out to derive its key from");
      return deriveAnswer(readPrintout(text), statements, headers);
    };
  },
};

export function checkKey(files: CorpusFiles): GateResult {
  return runGate(gate, files);
}
