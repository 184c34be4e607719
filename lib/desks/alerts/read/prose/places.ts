// Finds the words in free text that name the store: a statement line, a store number, a town, or the web shop.
import { monthNumber } from "@/lib/core/dates";
import { anyOf } from "@/lib/core/phrases";
import { endingIn, everywhere, fenced, openingWith, tellsOfCorrection } from "./cues";
import type { ProperNoun } from "./proper-nouns";
import { inOrder, type Mention, type Scan } from "./scan";
import { DISPUTING } from "./sum-roles";
import type { Verdicts } from "./verdicts";

const SHOP = "store|shop|branch|location|outlet|site|premises|showroom|kiosk|depot";
const STATEMENT = endingIn(
  "(?:descriptor|statement|narrative|merchant name|billing name|line)(?: (?:line|text|entry|just|only|simply|it|is|was|reads?|says?|said|shows?|showed|has|as|of)){0,4}",
  "(?:shows?|showed|showing|appears?|appeared|appearing|listed|billed|printed|comes? up|came up|came through|reads?|down)(?: up)?(?: on (?:her|his|their|the) \\w+)? as|reads",
);
const CAPITALS =
  /(?<![\p{L}\d])\p{Lu}[\p{Lu}\d&*#'./-]+(?: (?:[\p{Lu}&*#][\p{Lu}\d&*#'./-]*|\d{1,4}(?![.,/]?\d))(?![\p{L}\d])){0,8}(?<!\.)(?!\p{L})/gu;
const NUMBERED_LINE = /^\p{Lu}{4,} [\p{Lu}& ]{1,30} #?\d{2,3}(?!\d)/u;
const QUOTED = /(?<=")[^"\n]{3,50}(?=")/g;
const STORE_NUMBER = new RegExp(
  String.raw`(?<=\b(?:${SHOP})(?: (?:number|no\.?|num|is)){0,2} #?| #)\d(?:[ -]?\d){0,3}(?!\d|[.,/]\d)`,
  "gi",
);
const ONLINE = everywhere(anyOf("online|on-line|web ?(?:site|shop|store)?|internet|e-?commerce"));
/** Every place stands beside one of these. */
export const A_PLACE = everywhere(anyOf(SHOP, ONLINE.source, "at|in|an?|the|as|statement|descriptor|reads"));
const SHOP_FOLLOWS = openingWith(SHOP);
const PURCHASE_FOLLOWS = /^ (?:purchase|charge|transaction|sale|one)\b/;
const WHICH_SHOP = new RegExp(String.raw`\b(?:which|what) (?:${SHOP})\b[^?]{0,20}\?[^.]{0,25}$`, "i");
const PLACE_BEFORE = endingIn(
  `(?:at|in|(?:${SHOP}) (?:in|at|on|is|was)|which (?:${SHOP})|where\\b[^?]*\\?)(?: (?:our|your|the|their))?`,
);
const ELSEWHERE = anyOf(
  "(?:fine|happy|ok|okay) with|no (?:problem|issue|quarrel)|recogni[sz]es|accepts|lives?|living|works?|(?:call|ring|phon)(?:ed|ing) from|rang from|based|moved|office|holiday|vacation|usual(?:ly)?|normal(?:ly)?|regular|was (?:away )?in",
  "(?:not|rather than|instead of|isn'?t|wasn'?t)(?: (?:the|at|in|our|your|from|one)){0,3} ?$",
);
const ACCEPTED = openingWith(
  "(?:\\w+ ){0,4}(?:is|was) (?:fine|ok|okay|hers|his|genuine|legit\\w*)|office|(?:\\w+ )?(?:by mistake|in error|mailbox|inbox|forwarded|passed|sent (?:this|it)|rang|called|phoned|took (?:the|a|this) (?:call|message))",
);
const BLAMED_BEFORE = endingIn(`(?:${DISPUTING})(?: [a-z]+){0,4}`);
const BLAMED_AFTER = openingWith(`(?:[a-z']+ ){0,3}(?:is the one|(?:she|he|they)(?:'s| is)? (?:${DISPUTING}))`);
const ON_THE_CHARGE = /\d|\b(?:statement|descriptor|as|reads|bought|purchas\w+|order\w*|charge\w*)\b/i;
const BOUGHT = anyOf("bought|purchas\\w+|paid|spent|order(?:ed)?|shopped|charge");

/** Comes before amounts and dates without a unit, since a statement line holds numbers of its own. */
export function takeStatementLines(scan: Scan): Mention<string>[] {
  const shouted = !/\p{Ll}/u.test(scan.text);
  return inOrder(
    scan.take(QUOTED, ({ value, lead }) => (STATEMENT.test(lead) ? { value } : null)),
    scan.take(CAPITALS, ({ value, lead }) =>
      !shouted && (STATEMENT.test(lead) || NUMBERED_LINE.test(value)) && value.length > 3 ? { value } : null,
    ),
    scan.take(/(?<![\d$.])\d(?: ?\d){1,2}(?!\d|[.,/]\d)/g, ({ value, lead }) =>
      WHICH_SHOP.test(lead) ? { value: value.replaceAll(" ", "") } : null,
    ),
    scan.take(STORE_NUMBER, ({ value, lead }) =>
      /(?:case|ref|ticket|badge|alert|claim)\w* #$/i.test(lead) ? null : { value: value.replace(/\D/g, "") },
    ),
  );
}

export function takePlaces(scan: Scan, nouns: ProperNoun[]): Mention<string>[] {
  const towns = nouns.filter(
    (noun) =>
      noun.words <= 3 &&
      !monthNumber(noun.value) &&
      ((SHOP_FOLLOWS.test(noun.trail) && !/^,/.test(noun.trail)) ||
        ((PLACE_BEFORE.test(noun.lead) || (PURCHASE_FOLLOWS.test(noun.trail) && /\b(?:an?|the) $/i.test(noun.lead))) &&
          noun.capitalised) ||
        STATEMENT.test(noun.lead)),
  );
  for (const town of towns) scan.claim(town);
  const online = scan.take(ONLINE, ({ trail }) =>
    /^ (?:banking|statement|portal|form|chat)/i.test(trail) ? null : { value: "online" },
  );
  return inOrder(towns, online);
}

/** Of several places, the one that a correction gives or that the complaint is about. Otherwise all of them. */
function questioned(scan: Scan, places: Mention<string>[], strays: Mention<string>[]): Mention<string>[] {
  const [first, last] = [places[0], places.at(-1)];
  if (!first || !last) return places;
  const corrected = inOrder(places, strays).findLast(
    ({ start }) => start > first.end && tellsOfCorrection(scan.text.slice(Math.max(first.end, start - 25), start)),
  );
  if (corrected) return [corrected];
  if (/\bthe latter\b/i.test(last.trail)) return [last];
  if (/\bthe former\b/i.test(last.trail)) return [first];
  const blamed = fenced(places).filter(({ lead, trail }) => BLAMED_BEFORE.test(lead) || BLAMED_AFTER.test(trail));
  return blamed.length === 1 && places.every(({ value }) => !/\d|\p{Lu}{4}/u.test(value)) ? blamed : places;
}

/** The engine shows a doubt about the descriptor only when rows tie, so every uncertain case can carry one. */
export function chooseDescriptor(
  scan: Scan,
  found: { lines: Mention<string>[]; places: Mention<string>[]; nouns: ProperNoun[] },
  verdicts: Verdicts,
): void {
  const { lines, places, nouns } = found;
  const clause = (lead: string) => lead.split(/[,;]|\bbut\b/).at(-1) ?? "";
  const meant = ({ lead, trail }: Mention<string>) => !ELSEWHERE.test(clause(lead)) && !ACCEPTED.test(trail);
  const labelled = verdicts.facts.merchant_descriptor;
  const all = inOrder(lines, places).filter((place) => !verdicts.labelled || BOUGHT.test(place.lead));
  const strays = nouns.filter(
    (noun) => scan.isFree(noun) && noun.capitalised && noun.lead !== "" && !verdicts.labelled && labelled === null,
  );
  const uncased = nouns.filter(
    (noun) => scan.isFree(noun) && !noun.capitalised && PLACE_BEFORE.test(noun.lead) && !verdicts.labelled,
  );
  const offered = [all, strays, uncased].map((list) => list.filter(meant)).find((list) => list.length > 0) ?? [];
  const chosen = questioned(scan, offered, strays);
  const [first] = chosen;
  const words = [...new Set(chosen.slice(0, 4).map(({ value }) => value))];
  if (!first) {
    if (labelled === null && (!verdicts.labelled || nouns.some(({ capitalised }) => capitalised)))
      verdicts.missing("merchant_descriptor", "No store was recognised in the text; it may name one.");
    return;
  }
  if (labelled === null) verdicts.accept("merchant_descriptor", words.join(" "), first);
  else
    verdicts.facts.merchant_descriptor = [
      labelled,
      ...words.filter((word) => !labelled.toLowerCase().includes(word.toLowerCase())),
    ].join(" ");
  const alone =
    labelled === null &&
    new Set(all.map(({ value }) => value.toLowerCase())).size === 1 &&
    all[0] === first &&
    strays.length === 0 &&
    ON_THE_CHARGE.test(first.lead + first.value + first.trail);
  if (!alone) verdicts.doubt("merchant_descriptor", first, "was taken as the store, but the text may name another.");
}
