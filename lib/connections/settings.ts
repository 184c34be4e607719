// Checks a connection's settings and secret, which are kept as they were typed, and gives them their types.
import { z } from "zod";
import { zoneSchema } from "@/lib/core/calendar";
import { localeSchema, setSchema } from "@/lib/core/document";
import { isLoopback } from "@/lib/core/loopback";
import { isCurrency } from "@/lib/core/money";
import { DESKS } from "@/lib/desks/registry";
import { type KindName, KINDS, TOPICS } from "./kinds";

export type Typed = Record<string, string>;

const number = (least: number, most: number) => {
  const wanted = `give a number from ${least} to ${most}`;
  return z.coerce.number(wanted).min(least, wanted).max(most, wanted);
};
const line = z
  .string("it is needed")
  .max(1000, "it is too long")
  .regex(/^\P{Cc}+$/u, "it is one line of text");
const listOf = <Item>(item: z.ZodType<Item, string>) =>
  line.transform((text) => text.split(/[\s,;]+/).filter(Boolean)).pipe(z.array(item).min(1, "it is needed"));
const oneOf = <const Word extends string>(words: readonly Word[]) =>
  z
    .string("it is needed")
    .toLowerCase()
    .pipe(z.enum(words, `give one of ${words.join(", ")}`));

const address = line.refine((text) => {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || url.username || url.password) return false;
  return url.protocol === "https:" || (url.protocol === "http:" && isLoopback(url.hostname));
}, "give an address that begins with https:// and holds no password; http:// serves on this computer only");
const email = z.string().regex(/^[\w.+'=-]+@[a-z\d][a-z\d.-]*$/i, "give plain addresses, such as desk@example.com");
const sender = z
  .string()
  .toLowerCase()
  .transform((text) => (text.includes("@") ? text.replace(/^\*/, "") : `@${text}`))
  .pipe(z.string().regex(/^[\w.+'=-]*@[a-z\d][a-z\d.-]*$/, "give addresses, or domains such as @example.com"));
const host = line.regex(/^[\w.-]+$|^[\da-f]*:[\da-f]*:[\da-f:]+$/i, "give the name alone, such as mail.example.com");
const port = number(1, 65535).int("give a whole number").optional();
const since = z.iso.date("write a date as YYYY-MM-DD").optional();
const desk = oneOf(DESKS.map(({ name }) => name));

export const sourceSchema = z.object({ quiet: number(0, 8760), every: number(0.05, 1440).default(1) });

export const filesSchema = z.object({
  desk,
  ...localeSchema.pick({ timezone: true, decimalMark: true }).shape,
  dateOrder: oneOf(["dmy", "mdy"]).optional(),
  currency: z.string().toUpperCase().refine(isCurrency, "give a code such as USD").optional(),
  set: line
    .regex(/^[^=;]+=[^;]+(?:;[^=;]+=[^;]+)*;?$/, "write it as field=value, with a semicolon before the next")
    .transform((text) =>
      Object.fromEntries([...text.matchAll(/([^=;]+)=([^;]+)/g)].map(([, field = "", value]) => [field.trim(), value])),
    )
    .pipe(setSchema)
    .optional(),
  network: line.max(40).toUpperCase().optional(),
});

export const noticesSchema = z.object({
  about: listOf(oneOf(TOPICS)),
  hours: number(1, 720),
  digestAt: z
    .string()
    .transform((time) => time.padStart(5, "0"))
    .pipe(z.iso.time({ precision: -1, error: "write a time such as 08:00" })),
  timezone: zoneSchema,
});

export const SCHEMAS = {
  imap: z.object({
    ...{ ...sourceSchema.shape, ...filesSchema.shape, host, port, since, user: line, mailbox: line },
    ...{ senders: listOf(sender), security: oneOf(["tls", "starttls"]) },
  }),
  folder: z.object({ ...sourceSchema.shape, ...filesSchema.shape, path: line, settle: number(0.1, 3600) }),
  stripe: sourceSchema.extend({ since, apiUrl: address.optional() }),
  "stripe-webhook": sourceSchema,
  chargeblast: sourceSchema,
  chargebackstop: sourceSchema,
  email: noticesSchema.extend({
    ...{ host, port, from: line.pipe(email), to: listOf(email), user: line.optional() },
    security: oneOf(["starttls", "tls", "none"]),
  }),
  chat: noticesSchema,
  webhook: z.object({ url: address, desk: desk.optional() }),
} satisfies Record<KindName, z.ZodType>;

const standardSecret = z
  .string()
  .regex(/^(?:whsec_)?[a-z\d+/]{16,}={0,2}$/i, "a signing secret is whsec_ and then base64, as the provider shows it");

export const SECRET_SCHEMAS: Record<KindName, z.ZodType<string>> = {
  imap: line,
  folder: z.never("a folder has none"),
  stripe: line.regex(/^rk_\w+$/, "give a restricted key, which begins with rk_. Stripe's other keys can move money"),
  "stripe-webhook": line,
  chargeblast: standardSecret,
  chargebackstop: line,
  email: line,
  chat: address,
  webhook: standardSecret,
};

export function withDefaults(kind: KindName, typed: Typed): Typed {
  const defaults = Object.entries(KINDS[kind].settings).flatMap(([name, one]) =>
    one.default ? [[name, one.default]] : [],
  );
  return { ...Object.fromEntries(defaults), ...typed };
}

export function settingsOf<Settings>(schema: z.ZodType<Settings>, of: { kind: KindName; settings: Typed }): Settings {
  return schema.parse(withDefaults(of.kind, of.settings));
}
