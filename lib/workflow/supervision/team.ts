// Handing records to a colleague, and leaving a comment on one. Neither changes its answer, or its version.
import { z } from "zod";
import { actorsIn } from "@/db/events";
import { assigneesOf, listedIds } from "@/db/queue";
import { recordIfHeld, updateRecord } from "@/db/records";
import { letOthersWrite } from "@/db/transactions";
import { inChunks } from "@/lib/core/collections";
import { compareNames, isSamePerson } from "@/lib/core/names";
import { InputError } from "@/lib/core/problem";
import { hasUsers } from "../access/hosts";
import { may, nameSchema } from "../access/roles";
import { usersIn } from "../access/workspace-roles";
import { type Context, deskKey } from "../context";
import { requireRow } from "../records/act";
import { appendEvent } from "../records/events";
import { filterOf, type QueueQuery } from "../records/queue";
import { typedText } from "../records/review";
import { isOpen } from "../records/scope";

const MOST_ASSIGNED = 5000;
const ASSIGNED_AT_ONCE = 100;

/** Null takes it from whoever has it. */
export const assigneeSchema = nameSchema.nullable();
export const commentSchema = z.object({ id: z.string(), text: typedText("a comment") });

/** Who can be given a record. With no users that is any name, and these are the ones in use. */
export function teamOf(context: Context, desk: string): { names: string[]; anyName: boolean } {
  const anyName = !hasUsers(context.store);
  const names = anyName
    ? [context.actor, ...assigneesOf(context.store, deskKey(context, desk))].filter(Boolean)
    : usersIn(context).flatMap((user) => (may(user, "analyst") ? user.name : []));
  return { names: [...new Set(names)].sort(compareNames), anyName };
}

/** As that person's name already stands in the history, so that one person is not counted as two. */
export function usualSpelling({ store, workspace }: Context, name: string): string {
  const known = actorsIn(store, workspace.id);
  return known.includes(name) ? name : (known.find((actor) => isSamePerson(actor, name)) ?? name);
}

function colleagueNamed(context: Context, desk: string, given: string): string {
  const { names, anyName } = teamOf(context, desk);
  const known = names.find((name) => name === given) ?? names.find((name) => isSamePerson(name, given));
  if (!known && !anyName) throw new InputError(`Nobody called ${given} works records in this workspace.`);
  return known ?? usualSpelling(context, given);
}

/** Gives how many changed hands. */
async function assign(context: Context, desk: string, recordIds: number[], given: string | null): Promise<number> {
  const { store } = context;
  const assignee = given && colleagueNamed(context, desk, given);
  let changed = 0;
  for (const some of inChunks(recordIds, ASSIGNED_AT_ONCE)) {
    store.write(() => {
      for (const row of some.flatMap((id) => recordIfHeld(store, id) ?? [])) {
        if (!isOpen(row) || row.assignee === assignee) continue;
        updateRecord(store, row.id, { assignee });
        appendEvent(context, {
          ...{ kind: "assigned", desk, recordId: row.id },
          summary: assignee ? `Assigned to ${assignee}.` : `No longer assigned to ${row.assignee}.`,
          data: { changes: [{ label: "Assigned to", before: row.assignee ?? "nobody", after: assignee ?? "nobody" }] },
        });
        changed += 1;
      }
    });
    await letOthersWrite();
  }
  return changed;
}

export async function assignRecord(context: Context, desk: string, id: string, to: string | null): Promise<number> {
  const row = requireRow(context, desk, id);
  if (!isOpen(row)) throw new InputError(`${id} is no longer open, so there is nothing to hand over.`);
  return assign(context, desk, [row.id], to);
}

/** Every open record of a list, on all of its pages. */
export async function assignList(
  context: Context,
  desk: string,
  query: QueueQuery,
  to: string | null,
): Promise<number> {
  const order = { sort: "arrival", descending: false } as const;
  const ids = listedIds(context.store, filterOf(context, desk, query), order, MOST_ASSIGNED + 1);
  if (ids.length > MOST_ASSIGNED)
    throw new InputError("At most 5,000 records can be assigned at once. Narrow the list with a filter.");
  return assign(context, desk, ids, to);
}

export function addComment(context: Context, desk: string, input: z.input<typeof commentSchema>): void {
  const { id, text } = commentSchema.parse(input);
  context.store.write(() =>
    appendEvent(context, { kind: "comment", summary: text, desk, recordId: requireRow(context, desk, id).id }),
  );
}
