// Sorts a cardholder's complaint, in words or as a scheme's code, into the desk's reasons.
import { anyOf } from "@/lib/core/phrases";
import type { Span } from "@/lib/core/span";
import type { AlertFacts } from "../facts";

const NOT = String.raw`(?:not|never|\w+n['’]?t|cannot|non)`;

/** The first that fits. The numbers are Visa's and Mastercard's reason codes. */
const SIGNS: [AlertFacts["reason"], RegExp][] = [
  ["duplicate_charge", anyOf(String.raw`duplicat\w+|twice|double[ -](?:bill|charg)\w+|12\.6(?:\.1)?|4834`)],
  ["subscription_cancelled", anyOf(String.raw`cancell?(?:ed|ation)|recurring|subscription|13\.2|4841`)],
  [
    "goods_not_received",
    anyOf(
      String.raw`${NOT}[ -](?:\w+ )?(?:receiv\w+|receipt|arrived?|deliver\w+|came|come|turn(?:ed)? up|show(?:ed|n)? up)`,
      String.raw`undelivered|13\.1|4855`,
    ),
  ],
  [
    "fraud",
    anyOf(
      String.raw`fraud\w*|unauthori[sz]ed|stolen|lost card|counterfeit|cloned|skimmed|compromised`,
      String.raw`${NOT} (?:\w+ )?(?:authori[sz]ed?|made?|make)|denies making|10\.[1-5]|4837|4840`,
    ),
  ],
  [
    "unrecognised",
    anyOf(
      String.raw`unrecogni[sz]\w+|unfamiliar|no idea|4863|${NOT} (?:\w+ )?(?:recogni[sz]\w+|remember|recall|place)`,
    ),
  ],
];

export function findReason(text: string, offset: number): { reason: AlertFacts["reason"]; span: Span } | null {
  const words = text.replaceAll("_", " ");
  for (const [reason, sign] of SIGNS) {
    const match = sign.exec(words);
    if (match) return { reason, span: { start: offset + match.index, end: offset + match.index + match[0].length } };
  }
  return null;
}
