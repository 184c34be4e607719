// What each role may do, in words.
import { type Grant, grantSchema, type Role, roleSchema } from "@/lib/workflow/access/roles";

export const ROLE_POWERS: Record<Role, string> = {
  viewer: "reads",
  analyst: "also takes in files and works records",
  supervisor: "also approves, and closes months",
  admin: "also changes policy, spends on runs and manages access",
};

export const roleNamed = (name: string | undefined): Role => roleSchema.catch("viewer").parse(name);

export const grantNamed = (name: string | undefined): Grant => grantSchema.catch("none").parse(name);
