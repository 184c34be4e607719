// How each connection stands: its last success, its error, and whether it has gone quiet.
import { type ConnectionRow, connectionsOf, updateConnection } from "@/db/connections";
import { countDeliveries, latestDelivery } from "@/db/deliveries";
import { countMessages, latestFailed } from "@/db/messages";
import { FAMILIES, type Family, hookPath, type KindName, KINDS } from "@/lib/connections/kinds";
import { settingsOf, sourceSchema, type Typed, withDefaults } from "@/lib/connections/settings";
import { dateAt, HOUR, type Instant, showDuration } from "@/lib/core/calendar";
import { counted } from "@/lib/core/words";
import type { Context, Store } from "../context";

export interface Health extends Pick<ConnectionRow, "name" | "succeededAt" | "arrivedAt" | "error"> {
  kind: KindName;
  state: "new" | "working" | "quiet" | "failing" | "needs its secret";
  settings: Typed;
  /** Where a provider is to post. */
  path: string | null;
  /** Deliveries to work, or messages to send. */
  waiting: number;
  /** Deliveries that were refused, or messages that were given up. */
  failed: number;
}

export interface Trouble {
  /** The same for as long as this trouble lasts. */
  key: string;
  text: string;
  family: Family;
}

export function noteSuccess(store: Store, id: number, error: string | null = null): void {
  updateConnection(store, id, { succeededAt: Date.now(), error, failingSince: null });
}

export function noteFailure(store: Store, { id, failingSince }: ConnectionRow, error: string): void {
  updateConnection(store, id, { error, failingSince: failingSince ?? Date.now() });
}

/** Null unless it has been silent for longer than it should be. */
function quietSince(row: ConnectionRow): Instant | null {
  const hours = row.family === "source" ? settingsOf(sourceSchema, row).quiet : 0;
  const last = row.arrivedAt ?? row.createdAt;
  return hours > 0 && Date.now() - last > hours * HOUR ? last : null;
}

export const awaitsSecret = ({ kind, secret }: ConnectionRow) => KINDS[kind].listens && secret === null;

function stateOf(row: ConnectionRow): Health["state"] {
  if (awaitsSecret(row)) return "needs its secret";
  if (row.error !== null) return "failing";
  if (quietSince(row) !== null) return "quiet";
  return row.succeededAt === null ? "new" : "working";
}

export function healthOf(store: Store, row: ConnectionRow): Health {
  const { id, name, kind, succeededAt, arrivedAt, error } = row;
  const isSource = row.family === "source";
  return {
    ...{ name, kind, state: stateOf(row), succeededAt, arrivedAt, error },
    settings: withDefaults(kind, row.settings),
    path: KINDS[kind].listens ? hookPath(row.handle) : null,
    waiting: isSource ? countDeliveries(store, id, "waiting") : countMessages(store, id, "waiting"),
    failed: isSource ? countDeliveries(store, id, "refused") : countMessages(store, id, "failed"),
  };
}

export function listConnections({ store, workspace }: Context, family: Family): Health[] {
  return connectionsOf(store, workspace.id, family).map((row) => healthOf(store, row));
}

function troublesWith(store: Store, row: ConnectionRow): Trouble[] {
  const { id, name, family, failingSince } = row;
  const { state, failed } = healthOf(store, row);
  const [the, quiet] = [`The ${family} ${name}`, quietSince(row)];
  const lost =
    family === "source" ? counted(failed, "refused delivery") : `${counted(failed, "message")} that could not be sent`;
  const troubles = [
    // By the day, so that one that comes and goes is not told of each time.
    state === "failing" && {
      key: `failing ${dateAt(failingSince ?? 0, "UTC")}`,
      text: `${the} is failing`,
    },
    state === "needs its secret" && { key: "secret", text: `${the} needs its signing secret` },
    state === "quiet" &&
      quiet !== null && {
        key: `quiet ${quiet}`,
        text: `${the} has brought nothing for ${showDuration(Date.now() - quiet)}`,
      },
    failed > 0 && {
      key: `failed ${family === "source" ? latestDelivery(store, id, "refused") : latestFailed(store, id)}`,
      text: `${the} has ${lost}`,
    },
  ];
  return troubles.flatMap((one) => (one ? { ...one, family, key: `${id} ${one.key}` } : []));
}

export function troublesOf({ store, workspace }: Context): Trouble[] {
  return FAMILIES.flatMap((family) => connectionsOf(store, workspace.id, family)).flatMap((row) =>
    troublesWith(store, row),
  );
}
