// Builds one case from a few planted lines, and works it with the default policy.
import { cashDesk } from "@/lib/desks/cash";
import { panelsOf, printCase, wrap } from "@/lib/desks/cash/print";

export const policy = cashDesk.policySchema.parse({});

/** Amounts are in dollars. The default date is a Tuesday. */
export function caseText({
  id = "CD-1",
  difference = -100,
  items = [],
  notes = "",
  remark,
  summary,
  add = {},
  omit = [],
  ...drawer
} = {}) {
  const cents = (dollars) => Math.round(dollars * 100);
  const panels = panelsOf({
    id,
    branch: "Quarry Lane (0112)",
    station: "TELLER DRAWER 02",
    custodian: "R. Lindqvist",
    date: "2026-03-10",
    currency: "USD",
    opening: null,
    system: 3_000_000,
    counted: 3_000_000 + cents(difference),
    notes: notes || "None.",
    items: items.map(([kind, description, amount, last = ""], index) => ({
      kind,
      reference: kind === "strap" ? description : `R-10${index}`,
      time: "10:15",
      description: kind === "strap" ? "2 straps" : description,
      amount: cents(amount),
      source: typeof last === "number" ? cents(last) : null,
      status: typeof last === "string" ? last : "",
    })),
    ...drawer,
  });
  if (remark) panels.count.push(...wrap(`Count-sheet remark: ${remark}`, "  "));
  panels.register = [`Summary     ${summary ?? "No summary on file."}`];
  for (const [panel, lines] of Object.entries(add)) panels[panel].push(...lines);
  for (const panel of omit) panels[panel] = undefined;
  return printCase(id, panels);
}

export const documentOf = (text, name = "case.txt") => ({ name, text, form: "text" });

export function workAll(documents, settings = {}) {
  const used = cashDesk.policySchema.parse(settings);
  const readings = documents.map((one) => cashDesk.read(typeof one === "string" ? documentOf(one) : one, {}, used));
  return cashDesk
    .decideAll(readings, null, used)
    .map((outcome, index) => ({ ...outcome, ...outcome.detail, reading: readings[index] }));
}

export const work = (planted, settings) =>
  workAll([typeof planted === "string" ? planted : caseText(planted)], settings)[0];
