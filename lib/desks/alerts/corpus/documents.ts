// Writes a scene as its network would: an email, a portal page, a row of an export, or a note of a phone call.
import { DateTime } from "luxon";
import { formatInstant, type Instant } from "@/lib/core/calendar";
import { formatMinor, groupMinor } from "@/lib/core/money";
import type { Scene } from "./plants";

const REASON_WORDS = {
  fraud: { label: "Fraud", told: "says the card was stolen" },
  unrecognised: { label: "Charge not recognised", told: "does not recognise the charge" },
  goods_not_received: { label: "Goods not received", told: "says the order never arrived" },
  duplicate_charge: { label: "Duplicate charge", told: "says it was billed twice" },
  subscription_cancelled: { label: "Subscription cancelled", told: "says the membership was cancelled" },
  other: { label: "Other", told: "is unhappy with the goods" },
};
const ORDINALS = (
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth " +
  "sixteenth seventeenth eighteenth nineteenth twentieth twenty-first twenty-second twenty-third twenty-fourth " +
  "twenty-fifth twenty-sixth twenty-seventh twenty-eighth twenty-ninth thirtieth thirty-first"
).split(" ");
const WRAP = /(.{1,88})(?: |$)/g;

const inUtc = (instant: Instant) => DateTime.fromMillis(instant, { zone: "utc", locale: "en-US" });
export const dayOf = ({ sale }: Scene, format = "yyyy-MM-dd") => inUtc(sale.postedAt).toFormat(format);
export const dayInWords = (scene: Scene) => `the ${ORDINALS[Number(dayOf(scene, "d")) - 1]} of ${dayOf(scene, "MMMM")}`;

/** Each shape has its own way with a name. */
export function nameAsWritten({ shape, said }: Scene): string {
  const [given = "", surname = ""] = said.name.split(" ");
  if (shape === "email") return `${given[0]} ${surname}`.toUpperCase();
  return shape === "csv" ? `${surname}, ${given}`.toUpperCase() : said.name;
}

export function email(scene: Scene): string {
  const { id, said, sale } = scene;
  return `From: notices@sentinel.example
To: disputes@alderfinch.example
Subject: [SENTINEL] Alert ${id}

PREVENTION ALERT
Alert ID:             ${id}
Issued (UTC):         ${formatInstant(scene.issuedAt)}
Card:                 **** **** **** ${sale.cardLast4}
Cardholder:           ${nameAsWritten(scene)}
Transaction amount:   ${said.currency} ${formatMinor(said.charged, said.currency)}
Disputed amount:      ${said.currency} ${formatMinor(said.disputed, said.currency)}
Transaction date:     ${dayOf(scene)}
Merchant descriptor:  ${said.descriptor}
Reason given:         ${REASON_WORDS[said.reason].label}
`;
}

export function portalPage(scene: Scene): string {
  const { said } = scene;
  const money = (minor: number) => `${groupMinor(minor, said.currency)} ${said.currency}`;
  return `AEGIS portal export
Case ............. ${scene.id}
Opened ........... ${inUtc(scene.issuedAt).toFormat("d MMM yyyy HH:mm")} UTC
Account holder ... ${nameAsWritten(scene)}
Card ends ........ ${scene.sale.cardLast4}
Sale date ........ ${dayOf(scene, "d MMM yyyy")}
Sale total ....... ${money(said.charged)}
Contested ........ ${money(said.disputed)}
Appears as ....... ${said.descriptor}
Category ......... ${REASON_WORDS[said.reason].label}
`;
}

export const EXPORT_HEADER =
  "alert_id,network,issued_at,card_last4,cardholder,txn_date,txn_amount,disputed,currency,descriptor,reason".split(",");

export function exportRow(scene: Scene): string[] {
  const { said } = scene;
  const amounts = [said.charged, said.disputed].map((minor) => formatMinor(minor, said.currency));
  const alert = [scene.id, scene.network, formatInstant(scene.issuedAt), scene.sale.cardLast4, nameAsWritten(scene)];
  return [...alert, dayOf(scene), ...amounts, said.currency, said.descriptor, REASON_WORDS[said.reason].label];
}

export function phoneNote(scene: Scene, nth: number): string {
  const { id, sale, said } = scene;
  const [network, card, name] = [scene.network === "AEGIS" ? "Aegis" : "Sentinel", sale.cardLast4, said.name];
  const [charged, disputed] = [said.charged, said.disputed].map((minor) => `$${groupMinor(minor, "USD")}`);
  const day = scene.kind === "date-in-words" ? dayInWords(scene) : dayOf(scene, nth % 2 === 0 ? "MMMM d" : "d MMM");
  const { told } = REASON_WORDS[said.reason];
  const voices = [
    `Call from ${network} about alert ${id}. Cardholder ${name} ${told}. It was ${charged} on ${day}, card ending ${card}. The statement reads ${said.descriptor}.`,
    `${network} rang, Joel on their desk, call back on 520-555-0142. Alert ${id}: ${name} is disputing a charge of ${charged} dated ${day}, and ${told}. Visa ends ${card}, shows as ${said.descriptor}.`,
    `Voicemail from ${network}, ${id}. Their customer is ${name}, last four ${card}, who paid ${charged} on ${day} and ${told}. Descriptor is ${said.descriptor}. Typed up at 4pm.`,
  ];
  const part = said.disputed < said.charged ? ` Most of it has come since, so only ${disputed} of it is disputed.` : "";
  return `${voices[nth % voices.length]}${part}`.replace(WRAP, "$1\n");
}
