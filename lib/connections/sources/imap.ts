// One folder of a mailbox. It is opened read-only, so no mail is marked, moved or deleted.
import { type FetchMessageObject, ImapFlow } from "imapflow";
import { z } from "zod";
import { addDays } from "@/lib/core/calendar";
import { inChunks } from "@/lib/core/collections";
import { counted } from "@/lib/core/words";
import { checkSize } from "@/lib/intake/limits";
import { SCHEMAS, settingsOf } from "../settings";
import type { Endpoint, Session } from "./source";

const PAGE_SIZE = 100;
const cursorSchema = z.object({ validity: z.string(), uid: z.int() });

const sendersOf = ({ envelope }: FetchMessageObject) =>
  (envelope?.from ?? []).map(({ address = "" }) => address.toLowerCase());

/** The topmost verdict is that of the mailbox's own server. A sender can only write further ones below it. */
function isForged({ headers }: FetchMessageObject): boolean {
  const [verdict = ""] = String(headers ?? "").split(/\r?\n(?![ \t])/);
  return /[;\s]dmarc=fail\b/i.test(verdict);
}

function explain(error: unknown, mailbox: string): Error {
  const { authenticationFailed, mailboxMissing, responseText } = z
    .object({ authenticationFailed: z.boolean(), mailboxMissing: z.boolean(), responseText: z.string() })
    .partial()
    .parse(error);
  if (authenticationFailed) return new Error("The server refused the user or the password.");
  if (mailboxMissing) return new Error(`The mailbox has no folder "${mailbox}".`);
  return error instanceof Error && !responseText ? error : new Error(`The server said: ${responseText}`);
}

export async function openMailbox(endpoint: Endpoint): Promise<Session> {
  const { host, port, security, user, mailbox, senders, since } = settingsOf(SCHEMAS.imap, endpoint);
  const client = new ImapFlow({
    ...{ host, auth: { user, pass: endpoint.secret }, logger: false, disableAutoIdle: true },
    ...(security === "tls"
      ? { secure: true, port: port ?? 993 }
      : { secure: false, doSTARTTLS: true, port: port ?? 143 }),
    connectionTimeout: 20_000,
  });
  // The command that was under way fails too, and is what reports it.
  client.on("error", () => null);
  const { uidValidity, exists } = await client
    .connect()
    .then(() => client.mailboxOpen(mailbox, { readOnly: true }))
    .catch((error: unknown) => {
      client.close();
      throw explain(error, mailbox);
    });
  // A server that rebuilds a folder numbers it anew. The key names the folder too, since the settings may change.
  const validity = `${user}@${host}/${mailbox};${uidValidity}`;
  const keyOf = (uid: number) => `${validity}/${uid}`;
  const isAllowed = (from: string) => senders.some((one) => (one.startsWith("@") ? from.endsWith(one) : from === one));

  /** imapflow answers a search or a fetch with nothing once the line has dropped. */
  function requireLine(): void {
    if (!client.usable) throw new Error("The server dropped the connection.");
  }

  async function uidsAfter(last: number): Promise<number[]> {
    // A server counts days in its own zone, so it is asked for one more.
    const found = await client.search(
      { uid: `${last + 1}:*`, ...(since && { since: new Date(addDays(since, -1)) }) },
      { uid: true },
    );
    requireLine();
    if (!found) throw new Error("The server could not search the folder.");
    // A range that ends in a star always holds the last mail.
    return found.filter((uid) => uid > last).sort((a, b) => a - b);
  }

  function refusalOf(mail: FetchMessageObject): string | undefined {
    const from = sendersOf(mail);
    if (from.length === 0 || !from.every(isAllowed))
      return `${from.join(", ") || "Its sender"} is not among the allowed senders. Allow it and try again, or dismiss the mail.`;
    return isForged(mail) ? "Your mail server found that its sender is forged (DMARC failed)." : undefined;
  }

  return {
    test: async () => `Signed in. ${mailbox} holds ${counted(exists, "message")}.`,
    async *pages(cursor) {
      const known = cursorSchema.safeParse(cursor).data;
      for (const uids of inChunks(await uidsAfter(known?.validity === validity ? known.uid : 0), PAGE_SIZE)) {
        const mails = await client.fetchAll(uids, { envelope: true, internalDate: true }, { uid: true });
        requireLine();
        const found = mails
          .filter(({ internalDate }) => !since || !internalDate || new Date(internalDate) >= new Date(since))
          .map((mail) => ({
            key: keyOf(mail.uid),
            label: `${mail.envelope?.subject ?? "No subject"}, from ${sendersOf(mail).join(", ") || "nobody"}`,
          }));
        yield { found, cursor: { validity, uid: uids.at(-1) } };
      }
    },
    async fetch(key) {
      const uid = Number(key.split("/").at(-1));
      if (key !== keyOf(uid)) return "replaced";
      const query = { size: true, envelope: true, headers: ["authentication-results"] };
      const mail = await client.fetchOne(String(uid), query, { uid: true });
      if (mail) checkSize(mail.size ?? 0, "mail");
      const whole = mail && (await client.fetchOne(String(uid), { source: true }, { uid: true }));
      requireLine();
      if (!mail || !whole || !whole.source) return "gone";
      return { content: new Blob([new Uint8Array(whole.source)]), refusal: refusalOf(mail) };
    },
    close: () => client.logout().catch(() => client.close()),
  };
}
