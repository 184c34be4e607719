// Notices to a chat, and webhooks to a merchant's own system.
import { setTimeout as sleep } from "node:timers/promises";
import { Webhook } from "standardwebhooks";
import { DAY } from "@/lib/core/calendar";
import { SCHEMAS, settingsOf } from "../settings";
import { noticeSchema, Rebuff, type Send } from "./outlet";

const ANSWER_WITHIN_MS = 15_000;
/** Slack takes one message a second. */
const BETWEEN_CHATS_MS = 1000;

/** The answer's body is never read, so nothing that the address serves can be seen through Tieout. */
async function post(url: string, body: string, headers: Record<string, string> = {}): Promise<null> {
  const answer = await fetch(url, {
    ...{ method: "POST", body, redirect: "manual", signal: AbortSignal.timeout(ANSWER_WITHIN_MS) },
    headers: { "content-type": "application/json", "user-agent": "Tieout", ...headers },
  });
  await answer.body?.cancel().catch(() => null);
  const { ok, status } = answer;
  if (ok) return null;
  const redirect = status >= 300 && status < 400 ? " A redirect is not followed: give the final address." : "";
  const asked = Math.min(Math.max(Number(answer.headers.get("retry-after")) * 1000 || 0, 0), DAY);
  throw new Rebuff(`It answered with status ${status}.${redirect}`, status === 410 ? Infinity : asked);
}

export const sendWebhook: Send = (endpoint, { uid, body }) => {
  const now = new Date();
  return post(settingsOf(SCHEMAS.webhook, endpoint).url, body, {
    "webhook-id": uid,
    "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
    "webhook-signature": new Webhook(endpoint.secret).sign(uid, now, body),
  });
};

/** Slack has escapes for the first three only, so its other marks give way to signs that look like them. */
const PLAIN: Record<string, string> = {
  ...{ "&": "&amp;", "<": "&lt;", ">": "&gt;" },
  ...{ "*": "∗", "~": "∼", "`": "ʼ", "|": "∣", "@": "＠", _: "＿" },
};
const plain = (text: string) => text.replace(/[&<>*~`|@]|(?<![a-z\d])_|_(?![a-z\d])/gi, (mark) => PLAIN[mark] ?? mark);

let nextChatAt = 0;

/** A line is its link's label, so no address inside it becomes a link of its own. */
export const sendChat: Send = async ({ secret }, { body }) => {
  const { title, lines } = noticeSchema.parse(JSON.parse(body));
  const text = [
    `*${plain(title)}*`,
    ...lines.map((line) => `• <${line.url.replaceAll("&", "&amp;")}|${plain(line.text)}>`),
  ];
  await sleep(Math.max(0, nextChatAt - Date.now()));
  nextChatAt = Date.now() + BETWEEN_CHATS_MS;
  return post(secret, JSON.stringify({ text: text.join("\n"), unfurl_links: false }));
};
