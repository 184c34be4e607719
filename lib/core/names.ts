// When two spellings are one name of a branch, a teller or a machine.

/** Letter case, punctuation and a spreadsheet's `2` or `2.0` for `02` do not make another name. */
export function nameKey(name: string): string {
  const parts =
    name
      .normalize("NFKC")
      .toLowerCase()
      .replace(/^(\d+)\.0$/, "$1")
      .match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
  return parts.map((part) => part.replace(/^0+(?=\d)/, "")).join("-");
}

const collator = new Intl.Collator("en", { numeric: true });

/** `A-2` comes before `A-10`. */
export const compareNames = (a: string, b: string) => collator.compare(a, b);

const plainName = (name: string | null) => name?.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");

/** Of those who sign records. Only letter case and spacing make no difference. */
export const isSamePerson = (a: string | null, b: string | null) => plainName(a) === plainName(b);
