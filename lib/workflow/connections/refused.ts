// What sources have refused: it waits until a person has it tried again, or dismisses it.
import { refusedDeliveries, updateDeliveries } from "@/db/deliveries";
import { inChunks } from "@/lib/core/collections";
import { InputError } from "@/lib/core/problem";
import { counted } from "@/lib/core/words";
import type { Context } from "../context";
import { appendEvent } from "../records/events";
import { askToPull } from "./connections";

export type Refused = ReturnType<typeof refusedDeliveries>[number];

export function listRefused({ store, workspace }: Context, limit?: number): Refused[] {
  return refusedDeliveries(store, workspace.id, limit);
}

function moveRefused(
  context: Context,
  ids: number[],
  verb: string,
  columns: Parameters<typeof updateDeliveries>[2],
): Refused[] {
  const { store } = context;
  return store.write(() => {
    const all = new Map(listRefused(context).map((one) => [one.id, one]));
    const chosen = [...new Set(ids)].map((id) => {
      const found = all.get(id);
      if (!found)
        throw new InputError(`No refused delivery has the number ${id}. It may have been dealt with already.`);
      return found;
    });
    for (const some of inChunks(ids, 500)) updateDeliveries(store, some, columns);
    const [only] = chosen;
    const what =
      only && chosen.length === 1 ? `${only.label}, of ${only.source}` : counted(chosen.length, "refused delivery");
    if (only) appendEvent(context, { kind: "delivery", summary: `${verb} ${what}.` });
    return chosen;
  });
}

/** Gives the names of the sources that now have work. */
export function retryRefused(context: Context, ids: number[]): string[] {
  const sources = [
    ...new Set(
      moveRefused(context, ids, "Asked again for", { state: "waiting", attempts: 0 }).map(({ source }) => source),
    ),
  ];
  for (const name of sources) askToPull(context, name);
  return sources;
}

export function dismissRefused(context: Context, ids: number[]): void {
  moveRefused(context, ids, "Dismissed", { state: "dismissed", body: null });
}
