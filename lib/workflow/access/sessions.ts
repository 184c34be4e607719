// Signing in and out, through better-auth. Its own routes are not served: nobody can sign up.
import { APIError } from "better-auth/api";
import { betterAuth } from "better-auth/minimal";
import { authAdapter } from "@/db/auth-adapter";
import { passwordHashOf, type User, userByEmail } from "@/db/users";
import { HOUR, MINUTE } from "@/lib/core/calendar";
import type { Store } from "../context";
import { appendStoreEvent } from "../records/events";
import { folderSecret } from "./secrets";

const SESSION_MS = 12 * HOUR;
const MOST_TRIES = 10;
const PAUSE_MS = 10 * MINUTE;

function createAuth(store: Store) {
  return betterAuth({
    // No link is ever made from it; the server checks hosts and origins itself.
    baseURL: "http://localhost",
    secret: folderSecret(store, "session"),
    database: authAdapter(store),
    emailAndPassword: { enabled: true, disableSignUp: true },
    session: { expiresIn: SESSION_MS / 1000, disableSessionRefresh: true },
    advanced: { cookiePrefix: "tieout", useSecureCookies: false },
    telemetry: { enabled: false },
    logger: { disabled: true },
  });
}

const auths = new WeakMap<Store, ReturnType<typeof createAuth>>();

function authOf(store: Store) {
  const auth = auths.get(store) ?? createAuth(store);
  auths.set(store, auth);
  return auth.api;
}

export async function sessionOf(store: Store, headers: Headers): Promise<{ user: User; sessionId: string } | null> {
  const found = await authOf(store).getSession({ headers });
  const user = found && userByEmail(store, found.user.email);
  return found && user ? { user, sessionId: found.session.id } : null;
}

const tries = new Map<string, { count: number; until: number }>();

/** Counted before the password is checked, so that tries sent at once count too, and alike for addresses that exist or not. */
function mayTry(lock: string): boolean {
  for (const [tried, { until }] of tries) if (until <= Date.now()) tries.delete(tried);
  const entry = tries.get(lock) ?? { count: 0, until: Date.now() + PAUSE_MS };
  tries.set(lock, entry);
  return (entry.count += 1) <= MOST_TRIES;
}

/** Gives the cookies to set, or why it failed. */
export async function signIn(store: Store, email: string, password: string): Promise<string[] | "wrong" | "paused"> {
  const user = userByEmail(store, email);
  // A new password, whichever process set it, starts a new count.
  const lock = `${email} ${user ? passwordHashOf(store, user.id) : ""}`;
  if (!mayTry(lock)) return "paused";
  try {
    const { headers } = await authOf(store).signInEmail({ body: { email, password }, returnHeaders: true });
    tries.delete(lock);
    appendStoreEvent({ store, actor: user?.name ?? email }, "sign-in", "Signed in.");
    return headers.getSetCookie();
  } catch (error) {
    if (!(error instanceof APIError)) throw error;
    if (user) appendStoreEvent({ store, actor: "Unknown" }, "sign-in", `Gave a wrong password for ${user.name}.`);
    return "wrong";
  }
}

export async function signOut(store: Store, headers: Headers): Promise<string[]> {
  return (await authOf(store).signOut({ headers, returnHeaders: true })).headers.getSetCookie();
}
