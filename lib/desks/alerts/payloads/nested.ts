// Flattens an alert whose fields are grouped under "card", "transaction" and the like.
import { z } from "zod";
import { type Meaning, meaningOf } from "../read/labelled/label-words";
import { classifyLabel, type Slot } from "../read/labelled/labels";

export const objectSchema = z.record(z.string(), z.unknown());

const GROUPS: (Meaning | undefined)[] = ["card", "holder", "purchase", "order", "dispute", "merchant", "money"];
const OF_THE_CHARGE: (Slot | undefined)[] = ["card", "name", "amount", "disputed", "date"];

/** `{ card: { last4 } }` becomes `{ "card last4" }`. An object that only wraps an alert is left as it is. */
export function flattened(object: Record<string, unknown>): Record<string, unknown> {
  const entries = Object.entries(object).map(([key, value]) => {
    const group = GROUPS.includes(meaningOf(key.toLowerCase())) ? objectSchema.safeParse(value).data : undefined;
    return { key, value, group };
  });
  const parts = entries.filter(({ key, group }) => group ?? OF_THE_CHARGE.includes(classifyLabel(key)?.slot));
  if (parts.length < 2) return object;
  return Object.fromEntries(
    entries.flatMap(({ key, value, group }) =>
      group ? Object.entries(group).map(([inner, held]) => [`${key} ${inner}`, held]) : [[key, value]],
    ),
  );
}
