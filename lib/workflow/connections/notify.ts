// Puts in a channel's outbox what it has not been told of, one message for each topic.
import { type ConnectionRow, updateConnection } from "@/db/connections";
import { forgetToldExcept, noteTold, untoldKeys } from "@/db/messages";
import { newestRecordId } from "@/db/records";
import type { Topic } from "@/lib/connections/kinds";
import type { Notice } from "@/lib/connections/outlets/outlet";
import { noticesSchema, settingsOf } from "@/lib/connections/settings";
import { showInstant } from "@/lib/core/calendar";
import { maskCardNumbers } from "@/lib/core/card-number";
import { DESKS } from "@/lib/desks/registry";
import type { Context } from "../context";
import { catchUp } from "../records/refresh";
import { publicUrl } from "../settings";
import { digestOf, FINDERS, type Line } from "./notices";
import { enqueue } from "./outbox";

const LOOK_EVERY_MS = 30_000;
/** Slack cuts a message at 40,000 characters, and nobody reads that far. */
const MOST_LINES = 40;

export function noticeOf({ workspace }: Context, title: string, lines: Line[]): Notice {
  return {
    title: `Tieout, ${workspace.name}: ${title}`,
    lines: lines.map(({ text, page }) => ({
      text: maskCardNumbers(text).replace(/[\s\p{Cc}]+/gu, " "),
      url: `${publicUrl()}/${workspace.name}${page && "/"}${page}`,
    })),
  };
}

/** Noted as told in the write that queues it, so that no restart tells it twice or not at all. */
function tell(
  context: Context,
  channel: ConnectionRow,
  topic: Topic,
  keys: string[],
  title: string,
  lines: Line[],
): void {
  const { store } = context;
  store.write(() => {
    noteTold(store, channel.id, topic, keys);
    enqueue(store, channel.id, { type: topic, label: title, body: noticeOf(context, title, lines) });
  });
}

/** In the channel's own turn. */
export async function raiseNotices(context: Context, channel: ConnectionRow): Promise<void> {
  const { store } = context;
  const { about, hours, digestAt, timezone } = settingsOf(noticesSchema, channel);
  updateConnection(store, channel.id, { dueAt: Date.now() + LOOK_EVERY_MS });
  const newest = newestRecordId(store);
  const isDecided = DESKS.map(({ name }) => catchUp(context, name)).every((backlog) => backlog === 0);
  const outlook = { hours, timezone, afterId: Number(channel.cursor ?? newest) };

  for (const topic of new Set(about.filter((one) => one !== "digest"))) {
    // A limit is reckoned from all of a desk's records, so it waits until each is decided.
    if (topic === "limit" && !isDecided) continue;
    const matters = await FINDERS[topic].find(context, outlook);
    const keys = matters.map(({ key }) => key);
    // One that has been left behind can be reached again.
    if (topic === "limit") store.write(() => forgetToldExcept(store, channel.id, topic, keys));
    const untold = untoldKeys(store, channel.id, topic, keys);
    const fresh = matters.filter(({ key }) => untold.has(key));
    const rest = fresh.length > MOST_LINES ? [{ text: `And ${fresh.length - MOST_LINES} more`, page: "" }] : [];
    const lines = [...fresh.slice(0, MOST_LINES).map((one) => one.line()), ...rest];
    if (fresh.length > 0) tell(context, channel, topic, [...untold], FINDERS[topic].title(fresh.length), lines);
  }
  if (isDecided) updateConnection(store, channel.id, { cursor: String(newest) });

  const [date = "", time = ""] = showInstant(Date.now(), timezone).split(" ");
  if (about.includes("digest") && time >= digestAt && untoldKeys(store, channel.id, "digest", [date]).size > 0)
    tell(context, channel, "digest", [date], `the digest of ${date}`, await digestOf(context));
}
