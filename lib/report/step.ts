// What each of the 14 steps gives: the same lead heads its page and fills its tile on the overview.
import type { Block, Figure, Lead, Prose } from "./blocks";
import type { Report } from "./report";

export const QUESTIONS = [
  "Is it worth it?",
  "Can I trust the figures?",
  "How does it work?",
  "Is it safe to run?",
] as const;

export interface Step {
  slug: string;
  title: string;
  /** Completes "For …". */
  reader: string;
  question: (typeof QUESTIONS)[number];
  lead(report: Report): Lead;
  /** Where the lead's figure is too long for a tile. */
  tile?(report: Report): Figure;
  blocks(report: Report): Block[];
  limits(report: Report): Prose[];
}
