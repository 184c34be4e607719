// The three roles, and the names that sign events.
import { z } from "zod";

/** Each may do all that the one before it may. */
export const ROLES = ["viewer", "analyst", "admin"] as const;
export const roleSchema = z.enum(ROLES, "a role is viewer, analyst or admin");
export type Role = z.infer<typeof roleSchema>;

export function may({ role }: { role: Role }, needed: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(needed);
}

export const nameSchema = z
  .string()
  .trim()
  .min(1, "Type a name.")
  .max(80, "A name has at most 80 characters.")
  .regex(/^\P{Cc}*$/u, "A name is one line of text.");
