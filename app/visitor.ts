// Who is at the browser. With no users defined, that is whoever gave a name, and they may do everything.
import { cookies } from "next/headers";
import { z } from "zod";

/** Each may do all that the one before it may. */
export const ROLES = ["viewer", "analyst", "admin"] as const;
export type Role = (typeof ROLES)[number];

export const NAME_COOKIE = "tieout-name";
export const nameSchema = z
  .string()
  .trim()
  .min(1, "Type your name.")
  .max(80, "A name has at most 80 characters.")
  .regex(/^\P{Cc}*$/u, "A name is one line of text.");

/** The name is empty until one is given. */
export async function currentVisitor(): Promise<{ name: string; role: Role }> {
  const name = nameSchema.safeParse((await cookies()).get(NAME_COOKIE)?.value).data ?? "";
  return { name, role: "admin" };
}
