// The rules reader: a case's columns, then its sentences.
import type { ReadHints, SourceDocument } from "@/lib/core/document";
import type { Reading } from "@/lib/desks/desk";
import type { CashFacts } from "../facts";
import type { CashPolicy } from "../policy";
import { readColumns } from "./columns";
import { readProse } from "./prose";

export function readCase(document: SourceDocument, hints: ReadHints, policy: CashPolicy): Reading<CashFacts> {
  const { reading, blocks } = readColumns(document, hints, policy);
  const { spans, passedOver, unsettled, ...prose } = readProse(document.text, blocks, reading.facts, policy);
  return {
    ...reading,
    facts: {
      ...reading.facts,
      ...prose,
      unsettled: [...reading.facts.unsettled, ...unsettled.map(({ hinge: _hinge, ...doubt }) => doubt)],
    },
    spans: { ...reading.spans, ...spans },
    passedOver,
  };
}
