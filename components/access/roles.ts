// What each role may do, in words.
import type { Role } from "@/lib/workflow/access/roles";

export const ROLE_POWERS: Record<Role, string> = {
  viewer: "reads",
  analyst: "also takes in files and works records",
  admin: "also changes policy, spends on runs and manages access",
};

export function roleNamed(name: string | undefined): Role {
  return name === "admin" || name === "analyst" ? name : "viewer";
}
