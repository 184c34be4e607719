// The fields in which two answers differ, in the pages' words.
import { capitalised } from "@/lib/core/words";
import type { Code } from "@/lib/desks/desk";
import { showField, showRowIds, showValue } from "@/lib/desks/wording";
import type { Change } from "@/lib/workflow/records/store-derived";

const shown = (value: unknown, codes: Code[]) =>
  codes.find(({ code }) => code === value)?.label ?? showRowIds(showValue(value));

export function shownChanges(changes: Change[], codes: Code[]): { label: string; before: string; after: string }[] {
  return changes.map(({ field, before, after }) => ({
    label: capitalised(showField(field)),
    before: shown(before, codes),
    after: shown(after, codes),
  }));
}
