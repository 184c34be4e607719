// Queries on users, their roles, their passwords and their sessions.
import { randomUUID } from "node:crypto";
import { and, eq, ne } from "drizzle-orm";
import { accounts, memberships, sessions, users } from "./schema/access";
import { workspaces } from "./schema/workspaces";
import { prepared, slot, type Store } from "./store";

export type User = Pick<typeof users.$inferSelect, "id" | "name" | "email" | "role" | "createdAt">;

const queries = prepared((db) => ({
  any: db.select({ id: users.id }).from(users).limit(1).prepare(),
  memberships: db
    .select({ workspace: workspaces.name, role: memberships.role })
    .from(memberships)
    .innerJoin(workspaces, eq(workspaces.id, memberships.workspaceId))
    .where(eq(memberships.userId, slot("id")))
    .orderBy(workspaces.name)
    .prepare(),
  byEmail: db
    .select()
    .from(users)
    .where(eq(users.email, slot("email")))
    .prepare(),
}));

export function hasUsers(store: Store): boolean {
  return queries(store).any.get() !== undefined;
}

export function userByEmail(store: Store, email: string): User | undefined {
  return queries(store).byEmail.get({ email });
}

export function allUsers({ db }: Store): User[] {
  return db.select().from(users).orderBy(users.name).all();
}

export function insertUser({ db }: Store, user: Pick<User, "name" | "email" | "role">, passwordHash: string): void {
  const id = randomUUID();
  const stamps = { createdAt: new Date(), updatedAt: new Date() };
  db.insert(users)
    .values({ id, ...user, ...stamps })
    .run();
  db.insert(accounts)
    .values({
      id: randomUUID(),
      userId: id,
      accountId: id,
      providerId: "credential",
      password: passwordHash,
      ...stamps,
    })
    .run();
}

export function updateRole({ db }: Store, id: string, role: User["role"]): void {
  db.update(users).set({ role, updatedAt: new Date() }).where(eq(users.id, id)).run();
}

export const membershipsOf = (store: Store, id: string) => queries(store).memberships.all({ id });

export function setMembership({ db }: Store, userId: string, workspaceId: number, role: User["role"]): void {
  db.delete(memberships)
    .where(and(eq(memberships.userId, userId), eq(memberships.workspaceId, workspaceId)))
    .run();
  if (role !== "none") db.insert(memberships).values({ userId, workspaceId, role }).run();
}

export function passwordHashOf({ db }: Store, id: string): string {
  return db.select().from(accounts).where(eq(accounts.userId, id)).get()?.password ?? "";
}

/** Also ends the user's sessions, but for the one named. */
export function updatePassword({ db }: Store, id: string, password: string, keptSessionId = ""): void {
  db.update(accounts).set({ password, updatedAt: new Date() }).where(eq(accounts.userId, id)).run();
  db.delete(sessions)
    .where(and(eq(sessions.userId, id), ne(sessions.id, keptSessionId)))
    .run();
}

export function deleteUser({ db }: Store, id: string): void {
  db.delete(users).where(eq(users.id, id)).run();
}
