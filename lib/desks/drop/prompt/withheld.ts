// Names what a prompt leaves out of a sheet.
import type { SourceDocument } from "@/lib/core/document";
import { type SectionName, sectionsOf } from "../read/sections";

export function withheldFrom({ text }: SourceDocument, sent: readonly SectionName[]): string[] {
  const kept = sectionsOf(text).filter(({ name }) => name === null || !sent.includes(name));
  return kept.map(({ heading }) => `The section "${heading.text}"`);
}
