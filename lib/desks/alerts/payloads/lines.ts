// Writes a table's row or a payload as labelled lines, so that each fact has a span.
import type { DateOrder } from "@/lib/core/calendar";
import { maskCardNumbers } from "@/lib/core/card-number";
import type { SourceDocument } from "@/lib/core/document";
import type { DecimalMark } from "@/lib/core/money";
import { linesOf, type Passage } from "@/lib/core/span";
import { type ProviderState, providerStateSchema } from "../facts";

export const WHOLE_CHARGE = "The whole charge is in question.";
export const RETRACTED = "The provider has marked this alert as invalid.";
export const NOT_ACTIONABLE = "The warning is marked as not actionable.";

export const STATES = {
  refunded: "The provider says that the charge is refunded.",
  charged_back: "The provider says that the charge is charged back.",
  closed: "The provider has closed this alert.",
  declined: "The case was declined, and the network made no refund.",
} satisfies Partial<Record<ProviderState, string>>;

export function providerStateIn(remarks: readonly Passage[]): ProviderState | null {
  const [state] = Object.entries(STATES).find(([, remark]) => remarks.some(({ text }) => text === remark)) ?? [];
  return providerStateSchema.safeParse(state).data ?? null;
}

/** What a file shows of its habits as a whole goes with each row that depends on it. */
export const HABITS = {
  dmy: "This file's dates have the day first.",
  mdy: "This file's dates have the month first.",
  ",": "This file's amounts have a decimal comma.",
  ".": "This file's amounts have a decimal point.",
} as const;

const SECRET = /pass(?:word|wd|phrase)|secret|api.?key|\bcv[vc]2?\b/i;

export type Line = readonly [label: string, value: string | null | undefined];

export function writeLines(lines: readonly Line[], remarks: readonly string[] = []): string {
  const written = lines.flatMap(([label, value]) => {
    const flat = value?.replace(/\s+/g, " ").trim();
    if (!flat || SECRET.test(label)) return [];
    return [`${label.replace(/[:\s]+/g, " ").trim() || "Note"}: ${maskCardNumbers(flat, label)}`];
  });
  return `${[...written, ...remarks].join("\n")}\n`;
}

export function fileHabits({ text, form }: SourceDocument): {
  order?: DateOrder;
  mark?: DecimalMark;
  spans: Passage[];
} {
  if (form === "text") return { spans: [] };
  const remarks: string[] = [...Object.values({ ...HABITS, ...STATES }), WHOLE_CHARGE, NOT_ACTIONABLE, RETRACTED];
  const spans = linesOf(text).filter((line) => remarks.includes(line.text));
  const says = (habit: keyof typeof HABITS) => spans.some((line) => line.text === HABITS[habit]);
  return { order: (["dmy", "mdy"] as const).find(says), mark: ([",", "."] as const).find(says), spans };
}
