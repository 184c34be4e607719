// Who may get in: the four tables that better-auth keeps, roles by workspace, and the feeds' tokens.
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { workspaces } from "./workspaces";

const ROLES = ["viewer", "analyst", "supervisor", "admin"] as const;

const moment = (name: string) => integer(name, { mode: "timestamp_ms" });
const stamps = () => ({ createdAt: moment("created_at").notNull(), updatedAt: moment("updated_at").notNull() });
const owner = () =>
  text("user_id")
    .notNull()
    .references(() => users.id, { onDelete: "cascade" });

export const users = sqliteTable("users", {
  id: text().primaryKey(),
  name: text().notNull(),
  email: text().notNull().unique(),
  emailVerified: integer("email_verified", { mode: "boolean" }).notNull().default(false),
  image: text(),
  /** In every workspace. */
  role: text({ enum: ["none", ...ROLES] })
    .notNull()
    .default("viewer"),
  ...stamps(),
});

/** A user's role in one workspace, where that is more than their role in all. */
export const memberships = sqliteTable(
  "memberships",
  {
    userId: owner(),
    workspaceId: integer("workspace_id")
      .notNull()
      .references(() => workspaces.id),
    role: text({ enum: ROLES }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.workspaceId] })],
);

export const sessions = sqliteTable(
  "sessions",
  {
    id: text().primaryKey(),
    userId: owner(),
    token: text().notNull().unique(),
    expiresAt: moment("expires_at").notNull(),
    ipAddress: text("ip_address"),
    userAgent: text("user_agent"),
    ...stamps(),
  },
  (table) => [index("sessions_by_user").on(table.userId)],
);

export const accounts = sqliteTable("accounts", {
  id: text().primaryKey(),
  userId: owner(),
  accountId: text("account_id").notNull(),
  providerId: text("provider_id").notNull(),
  /** A salted scrypt hash. */
  password: text(),
  accessToken: text("access_token"),
  refreshToken: text("refresh_token"),
  idToken: text("id_token"),
  accessTokenExpiresAt: moment("access_token_expires_at"),
  refreshTokenExpiresAt: moment("refresh_token_expires_at"),
  scope: text(),
  ...stamps(),
});

export const verifications = sqliteTable("verifications", {
  id: text().primaryKey(),
  identifier: text().notNull(),
  value: text().notNull(),
  expiresAt: moment("expires_at").notNull(),
  ...stamps(),
});

export const tokens = sqliteTable("tokens", {
  id: integer().primaryKey(),
  workspaceId: integer("workspace_id")
    .notNull()
    .references(() => workspaces.id),
  name: text().notNull(),
  role: text({ enum: ["viewer", "analyst"] }).notNull(),
  /** SHA-256. The token itself is shown once and never stored. */
  digest: text().notNull().unique(),
  createdBy: text("created_by").notNull(),
  createdAt: integer("created_at").notNull(),
});
