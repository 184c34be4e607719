"use server";
// Remembers, in this browser, the name that signs its work.
import { cookies } from "next/headers";
import { z } from "zod";
import { nameSchema } from "@/lib/workflow/access/roles";
import { usualSpelling } from "@/lib/workflow/supervision/team";
import { action } from "./gate";
import { NAME_COOKIE } from "./gate/visitor";

const YEAR_SECONDS = 365 * 24 * 3600;

export const signAs = action("viewer", z.object({ name: nameSchema }), async (context, { name }) => {
  (await cookies()).set(NAME_COOKIE, usualSpelling(context, name), {
    httpOnly: true,
    sameSite: "lax",
    maxAge: YEAR_SECONDS,
  });
});
