// A sheet's notes one by one, each with what the rules made of it.
import type { Doubt } from "../../desk";
import type { Form } from "../read";
import type { Entry } from "../read/entries";
import { LONGEST_ENTRY, readProse } from "../read/prose";
import { noRemarks } from "../read/remarks";
import type { Statement } from "../read/statements";

export interface Note {
  entry: Entry;
  told: Statement[];
  doubts: Doubt[];
}

export function notesOf({ entries, facts }: Form): Note[] {
  return entries
    .filter(({ slip, text }) => !slip && text.length <= LONGEST_ENTRY)
    .map((entry) => {
      const remarks = noRemarks();
      return { entry, told: readProse(entry, facts, remarks), doubts: remarks.doubts };
    });
}
