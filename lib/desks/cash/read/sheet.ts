// What the panels' readers share while they work through one case.
import { type Passage, type Span, spanOf, trimmed } from "@/lib/core/span";
import type { Doubt } from "@/lib/desks/desk";
import type { Cause, Panel } from "../codes";
import type { Unsettled } from "../facts";
import { type Notation, oneLine } from "./cells";
import type { Panels } from "./panels";

export class Sheet {
  readonly spans: Record<string, Span> = {};
  readonly doubts: Doubt[] = [];
  readonly unsettled: Unsettled[] = [];
  readonly doubted = new Set<Passage>();
  private readonly taken = new Set<Passage>();

  constructor(
    readonly panels: Panels,
    readonly notation: Notation,
  ) {}

  /** The lines of a panel that no reader has taken yet. */
  lines(panel: Panel): Passage[] {
    return (this.panels.lines.get(panel) ?? []).filter((line) => !this.taken.has(line));
  }

  take(line: Passage, field?: string, value: Passage = line): void {
    this.taken.add(line);
    if (field) this.spans[field] = spanOf(trimmed(value));
  }

  doubt(text: string, field?: string): void {
    this.doubts.push(field ? { text, field } : { text });
  }

  /** A row that cannot be trusted matters only if the walk gets as far as the causes that it could show. */
  doubtRow(line: Passage, fault: string, causes: Cause[]): void {
    this.take(line);
    this.doubted.add(line);
    this.unsettled.push({ text: `${fault}: “${oneLine(line.text).slice(0, 200)}”`, causes, standing: "row" });
  }
}
