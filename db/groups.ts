// The groups that a desk's records fall in, such as its banks or its branches.
import { and, gt, min } from "drizzle-orm";
import { ofDesk } from "./records";
import { records } from "./schema/records";
import { prepared, slot, type Store } from "./store";
import type { DeskKey } from "./workspaces";

const nextGroup = prepared((db) =>
  db
    .select({ name: min(records.group) })
    .from(records)
    .where(and(ofDesk(), gt(records.group, slot("after"))))
    .prepare(),
);

/** In name order. It hops along the index, so its cost does not grow with the history. */
export function groupNames(store: Store, desk: DeskKey): string[] {
  const names: string[] = [];
  for (;;) {
    const name = nextGroup(store).get({ ...desk, after: names.at(-1) ?? "" })?.name;
    if (!name) return names;
    names.push(name);
  }
}
