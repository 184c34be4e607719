// Every kind of connection and what it asks for. The commands' options and the page's forms are made from this.

export const FAMILIES = ["source", "channel", "webhook"] as const;
export type Family = (typeof FAMILIES)[number];

export interface Setting {
  label: string;
  /** Stands for its value in a command's help. */
  value: string;
  help: string;
  required?: boolean;
  default?: string;
  choices?: readonly string[];
  /** It is a list of these, each with the page's words for it. */
  anyOf?: Record<string, string>;
  /** A command may give it several times. */
  repeats?: boolean;
  /** The page asks for it only on request. */
  rare?: boolean;
  /** The secret is sent there, so a change needs the secret again. */
  directsSecret?: boolean;
  /** A change makes the source start from the beginning. */
  restarts?: boolean;
}

export interface Kind {
  family: Family;
  title: string;
  about: string;
  settings: Record<string, Setting>;
  secret?: { label: string; help: string; required?: boolean };
  /** A provider posts to it, so it is never pulled. */
  listens?: boolean;
  /** It reads the server's own disk. */
  readsServer?: boolean;
}

export const TOPICS = ["deadline", "limit", "escalation", "approval", "connection", "digest"] as const;
export type Topic = (typeof TOPICS)[number];

const quiet = {
  ...{ label: "Quiet after", value: "hours", default: "72", rare: true },
  help: "hours with nothing new after which the overview says so; 0 for never",
};
const every = (minutes: number) => ({
  ...{ label: "Look every", value: "minutes", default: String(minutes), rare: true },
  help: "minutes between pulls",
});
const since = (help: string) => ({ label: "Since", value: "YYYY-MM-DD", help, restarts: true });
const host = { label: "Server", value: "name", help: "the mail server's name", required: true, directsSecret: true };
const port = { label: "Port", value: "number", help: "if not the usual one", rare: true, directsSecret: true };
const security = (...choices: string[]) => ({
  ...{ label: "Security", value: "how", choices, default: choices[0], rare: true, directsSecret: true },
  help: "whether encryption begins at once, or after the server's greeting",
});

const ofFiles = {
  desk: { label: "Desk", value: "desk", help: "the desk that takes its files", required: true },
  timezone: {
    label: "Time zone",
    value: "zone",
    help: "for times that name none, such as America/Chicago",
    rare: true,
  },
  dateOrder: {
    label: "Date order",
    value: "order",
    help: "for a date such as 03/04/2026",
    choices: ["dmy", "mdy"],
    rare: true,
  },
  decimalMark: {
    label: "Decimal mark",
    value: "mark",
    help: "for an amount such as 1.234",
    choices: [".", ","],
    rare: true,
  },
  currency: { label: "Currency", value: "code", help: "for a file that names none", rare: true },
  set: {
    ...{ label: "Fixed values", value: "field=value", rare: true, repeats: true },
    help: "for fields that its files lack, such as branch=Elm; station=T1",
  },
  network: { label: "Network", value: "name", help: "for alerts that name none", rare: true },
};

const ofNotices = {
  hours: { label: "Hours ahead", value: "hours", default: "12", help: "how long before a deadline to tell of it" },
  digestAt: { label: "Digest at", value: "time", default: "08:00", help: "the daily digest's time of day" },
  timezone: { label: "Time zone", value: "zone", default: "UTC", help: "for the digest's time, and for deadlines" },
  about: {
    ...{ label: "Tell of", value: "topics", default: TOPICS.join(", ") },
    help: "what to tell of, with commas between",
    anyOf: {
      ...{ deadline: "A deadline is near", limit: "A limit is reached", escalation: "An escalation" },
      ...{ approval: "An approval waits", connection: "A connection fails", digest: "The daily digest" },
    } satisfies Record<Topic, string>,
  },
};

const listening = (title: string, about: string): Kind => ({
  ...{ family: "source", title, about, listens: true, settings: { quiet } },
  secret: { label: "Signing secret", help: "it can be added later, once the provider has the address" },
});

const KNOWN = {
  imap: {
    family: "source",
    title: "Mailbox",
    about: "Reads one folder of a mailbox over IMAP. It changes and deletes nothing there.",
    settings: {
      host: { ...host, restarts: true },
      user: { label: "User", value: "name", help: "the name to sign in with", required: true, restarts: true },
      senders: {
        ...{ label: "Allowed senders", value: "list", required: true },
        help: "addresses, or domains such as @example.com, with commas between",
      },
      mailbox: { label: "Folder", value: "name", help: "the folder to read", default: "INBOX", restarts: true },
      since: since("leave out mail from before this day"),
      ...{ ...ofFiles, port, security: security("tls", "starttls"), every: every(1), quiet },
    },
    secret: { label: "Password", help: "the mailbox's password, or an app password", required: true },
  },
  folder: {
    family: "source",
    title: "Folder",
    readsServer: true,
    about: "Takes the files that another system drops into a folder on this server. It moves and deletes none.",
    settings: {
      path: { label: "Folder", value: "path", help: "the folder's path on the server", required: true },
      ...ofFiles,
      settle: {
        ...{ label: "Written after", value: "seconds", default: "10", rare: true },
        help: "seconds for which a file must stand unchanged",
      },
      ...{ every: every(1), quiet },
    },
  },
  stripe: {
    family: "source",
    title: "Stripe",
    about: "Pulls charges, refunds, disputes and early fraud warnings, and then each later change.",
    settings: {
      since: since("the first day of warnings, else 30 days ago; the ledger begins 180 days earlier"),
      apiUrl: {
        ...{ label: "API address", value: "url", rare: true, directsSecret: true, restarts: true },
        help: "where a proxy stands in for Stripe's API",
      },
      ...{ every: every(5), quiet },
    },
    secret: {
      ...{ label: "Restricted key", required: true },
      help: "one that can only read charges, refunds, disputes, warnings and events",
    },
  },
  "stripe-webhook": listening("Stripe's webhooks", "Takes Stripe's signed events: the ledger's rows, and warnings."),
  chargeblast: listening("Chargeblast", "Takes Chargeblast's signed alerts, and their updates."),
  chargebackstop: listening("ChargebackStop", "Takes ChargebackStop's signed alerts, and their updates."),
  email: {
    family: "channel",
    title: "Email",
    about: "Sends notices through your mail server, by SMTP.",
    settings: {
      host,
      user: { label: "User", value: "name", help: "the name to sign in with, if the server needs one" },
      from: { label: "From", value: "address", help: "the sender's address", required: true },
      to: { label: "To", value: "list", help: "addresses, with commas between", required: true },
      ...{ ...ofNotices, port, security: security("starttls", "tls", "none") },
    },
    secret: { label: "Password", help: "if the server needs one" },
  },
  chat: {
    family: "channel",
    title: "Chat",
    about: "Posts notices to an incoming webhook of Slack's, or of any chat that takes the same form.",
    settings: ofNotices,
    secret: { label: "Webhook address", help: "whoever has it can post, so it is kept secret", required: true },
  },
  webhook: {
    family: "webhook",
    title: "Webhook",
    about: "Tells your own system when a record is settled or reopened.",
    settings: {
      url: { label: "Address", value: "url", help: "where to post", required: true },
      desk: { label: "Desk", value: "desk", help: "only this desk's records" },
    },
    secret: { label: "Signing secret", help: "with none, one is made and shown once" },
  },
} satisfies Record<string, Kind>;

export type KindName = keyof typeof KNOWN;
export const KINDS: Record<KindName, Kind> = KNOWN;

export const isKind = (name: string): name is KindName => Object.hasOwn(KINDS, name);

export function kindsOf(family: Family): KindName[] {
  return Object.keys(KINDS)
    .filter(isKind)
    .filter((name) => KINDS[name].family === family);
}

export const hookPath = (handle: string) => `/api/v1/hooks/${handle}`;

/** What a list shows of a connection's settings. */
export function whereOf({ to, user, host, mailbox, path, url }: Record<string, string>): string {
  return to ?? path ?? url ?? (host ? `${mailbox} of ${user}, at ${host}` : "");
}
