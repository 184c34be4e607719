// The four roles, and the names that sign events.
import { z } from "zod";
import { isRuleActor, RULE_SIGN } from "@/lib/desks/supervision";

/** Each may do all that the one before it may. */
export const ROLES = ["viewer", "analyst", "supervisor", "admin"] as const;
export const roleSchema = z.enum(ROLES, "a role is viewer, analyst, supervisor or admin");
export type Role = z.infer<typeof roleSchema>;

/** As an admin gives it, for every workspace or for one. */
export const grantSchema = z.enum(["none", ...ROLES], "a role is viewer, analyst, supervisor, admin or none");
export type Grant = z.infer<typeof grantSchema>;

export function may({ role }: { role: Role }, needed: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(needed);
}

export const nameSchema = z
  .string()
  .trim()
  .min(1, "Type a name.")
  .max(80, "A name has at most 80 characters.")
  .regex(/^\P{Cc}*$/u, "A name is one line of text.")
  .refine((name) => !isRuleActor(name), `A name cannot begin with "${RULE_SIGN}", which signs for a standing rule.`);
