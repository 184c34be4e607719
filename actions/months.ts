"use server";
// Closes a month, and reopens one.
import { refresh } from "next/cache";
import { z } from "zod";
import { action } from "./gate";
import { deskSchema } from "./gate/desk";
import { monthSchema } from "@/lib/core/calendar";
import { reopeningSchema, reopenMonth } from "@/lib/workflow/months/closable";
import { startClosing } from "@/lib/workflow/months/status";

export const close = action(
  "supervisor",
  z.object({ desk: deskSchema, month: monthSchema }),
  (context, { desk, month }) => {
    refresh();
    startClosing(context, { desk: desk.name, month });
  },
);

export const reopen = action(
  "supervisor",
  reopeningSchema.extend({ desk: deskSchema }),
  (context, { desk, ...input }) => {
    reopenMonth(context, desk.name, input);
    refresh();
  },
);
