// The store, as better-auth reaches it.
import { drizzleAdapter } from "better-auth/adapters/drizzle";
import { accounts, sessions, users, verifications } from "./schema/access";
import type { Store } from "./store";

export function authAdapter({ db }: Store) {
  return drizzleAdapter(db, {
    provider: "sqlite",
    schema: { user: users, session: sessions, account: accounts, verification: verifications },
  });
}
