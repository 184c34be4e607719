// The branch desk's codes, owners and panels, and which rule gives which code.
import { z } from "zod";

/** The causes that a column or a sentence can show. */
export const causeSchema = z.enum(["STRAP-DENOMINATION", "ENTRY-TRANSPOSITION", "MISSED-ENTRY", "TIMING-DIFFERENCE"]);
export type Cause = z.infer<typeof causeSchema>;

export const CAUSE_WORDS: Record<Cause, string> = {
  "STRAP-DENOMINATION": "a wrongly banded strap",
  "ENTRY-TRANSPOSITION": "an entry keyed with its digits out of order",
  "MISSED-ENTRY": "an entry that is not posted",
  "TIMING-DIFFERENCE": "an item in transit until the next business day",
};

export const testSchema = z.enum([...causeSchema.options, "RECURRING-PATTERN"]);
export type Test = z.infer<typeof testSchema>;

/** In the order of their rules, CDC-0 to CDC-6. */
export const codeSchema = z.enum(["UNCLEAR-NEEDS-REVIEW", ...testSchema.options, "TRUE-DIFFERENCE"]);
export type CashCode = z.infer<typeof codeSchema>;

export function ruleOf(code: CashCode): string {
  return `CDC-${codeSchema.options.indexOf(code)}`;
}

/** In the order of the print-out, panels 1 to 8. */
export const panelSchema = z.enum([
  "header",
  "count",
  "entries",
  "vault",
  "transit",
  "adjustments",
  "notes",
  "register",
]);
export type Panel = z.infer<typeof panelSchema>;

export const PANEL_TITLES: Record<Panel, string> = {
  header: "Balancing header",
  count: "Denomination count at close",
  entries: "Teller transaction log",
  vault: "Buy/sell and vault transfers",
  transit: "In transit at close",
  adjustments: "Adjustments and prior day",
  notes: "Operations notes",
  register: "Branch difference register reference",
};

export function panelNumber(panel: Panel): number {
  return panelSchema.options.indexOf(panel) + 1;
}

/** `panel 5 (in transit at close)`. */
export function namePanel(panel: Panel): string {
  return `panel ${panelNumber(panel)} (${PANEL_TITLES[panel].toLowerCase()})`;
}
