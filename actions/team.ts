"use server";
// Assigning records, commenting on one, and removing what is attached to it.
import { refresh } from "next/cache";
import { z } from "zod";
import { action, may } from "./gate";
import { deskSchema } from "./gate/desk";
import { queryOf } from "@/components/queue/address";
import { removeAttachment } from "@/lib/workflow/supervision/attachments";
import { addComment, assigneeSchema, assignList, assignRecord, commentSchema } from "@/lib/workflow/supervision/team";

const handingSchema = z.object({
  desk: deskSchema,
  to: assigneeSchema,
  /** One record, or the list at an address. */
  what: z.union([z.object({ id: z.string() }), z.object({ search: z.string() })]),
});

export const assign = action("analyst", handingSchema, (context, { desk, to, what }) => {
  refresh();
  return "id" in what
    ? assignRecord(context, desk.name, what.id, to)
    : assignList(context, desk.name, queryOf(what.search), to);
});

export const comment = action("analyst", commentSchema.extend({ desk: deskSchema }), (context, { desk, ...input }) => {
  addComment(context, desk.name, input);
  refresh();
});

export const detach = action(
  "analyst",
  z.object({ desk: deskSchema, id: z.string(), attachment: z.int() }),
  (context, { desk, id, attachment }) => {
    removeAttachment(context, desk.name, id, attachment, may(context, "supervisor"));
    refresh();
  },
);
