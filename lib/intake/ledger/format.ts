// What a ledger format declares, and how its fields find their columns.
import type { DateOrder } from "@/lib/core/calendar";
import { headerKey } from "@/lib/core/columns";
import type { Line, Places } from "./line";
import type { LedgerRow } from "./row";

/** A row that is rightly left out. `voids` is kept, so that an earlier export's row stops counting. */
export interface Skip {
  skipped: string;
  voids?: LedgerRow;
}

export interface LedgerFormat {
  name: string;
  title: string;
  /** Each field's headers, the best first. Fields have the native names where there is one, so `--map` serves every format. */
  headers: Record<string, readonly string[]>;
  /** A file with all these fields is of this format. */
  signature: readonly string[];
  /** For dates that read both ways, where the file and the user say nothing. */
  dateOrder?: DateOrder;
  /** The export has no id for a charge, only for its order or payment. */
  chargesShareIds?: boolean;
  /** Its `descriptor` names a shop, and is not what a cardholder's statement shows. */
  namesShops?: boolean;
  /** Its rows come one by one and in any order, so a file of them is no export as of any one moment. */
  isFeed?: boolean;
  /** The zone that a label in the `zone` field means. */
  zoneOf?(label: string): string;
  read(line: Line): LedgerRow[] | Skip;
}

/** `chosen` holds the headers that a user pointed to, which come first and serve no other field. */
export function placeFields(
  format: LedgerFormat,
  header: readonly string[],
  chosen: Record<string, readonly string[]> = {},
): Places {
  const keys = header.map((cell) => headerKey(cell) || null);
  const places = new Map<string, number>();
  for (const headers of [chosen, format.headers]) {
    for (const place of places.values()) keys[place] = null;
    for (const field of Object.keys(format.headers).filter((each) => !places.has(each) && chosen[each]?.[0] !== "")) {
      const place = headers[field]?.map((name) => keys.indexOf(headerKey(name))).find((index) => index >= 0);
      if (place !== undefined) places.set(field, place);
    }
  }
  return places;
}
