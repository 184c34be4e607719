// Which requests the server lets in at all, judged by their Host and Origin.
import { hostname, networkInterfaces } from "node:os";
import { hasUsers } from "@/db/users";
import { isLoopback } from "@/lib/core/loopback";
import type { Store } from "../context";

export { hasUsers, isLoopback };

export const NEEDS_USERS = "With no users, Tieout serves this computer only. Add one with `tieout user add EMAIL`.";

export const isEverywhere = (host: string) => host === "0.0.0.0" || host === "::";

/** As a URL writes it. */
export const bracketed = (address: string) =>
  address.includes(":") && !address.startsWith("[") ? `[${address}]` : address;

export interface Door {
  /** The address that the server listens on. */
  host: string;
  /** The names that it answers to, besides loopback's. */
  names: Set<string>;
}

export function doorOf(host: string, allowedHosts: string[]): Door {
  const addresses = () =>
    Object.values(networkInterfaces()).flatMap((found = []) => found.map(({ address }) => address));
  const names = [host, ...allowedHosts, ...(isEverywhere(host) ? [hostname(), ...addresses()] : [])];
  return { host, names: new Set(names.map((name) => bracketed(name).toLowerCase())) };
}

function isSameOrigin(origin = "", host = ""): boolean {
  return URL.canParse(origin) && new URL(origin).host === host.toLowerCase();
}

interface Knock {
  method: string;
  path: string;
  host: string;
  origin: string | undefined;
}

/** Null lets the request in. */
export function refusalAt(
  store: Store,
  door: Door,
  { method, path, host, origin }: Knock,
): { status: number; message: string } | null {
  const name = host.toLowerCase().replace(/:\d+$/, "");
  // Another site can point its own name at this address, and so read it from a visitor's browser.
  if (!isLoopback(name) && !door.names.has(name)) {
    return { status: 421, message: "Tieout does not answer to this host name. Add it to ALLOWED_HOSTS." };
  }
  if (!(isLoopback(name) && isLoopback(door.host)) && !hasUsers(store)) return { status: 403, message: NEEDS_USERS };
  const isFeed = origin === undefined && path.startsWith("/api/v1/");
  if (method !== "GET" && method !== "HEAD" && !isFeed && !isSameOrigin(origin, host)) {
    return { status: 403, message: "This request did not come from the dashboard's own pages." };
  }
  return null;
}
