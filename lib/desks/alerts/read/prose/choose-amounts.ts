// Decides which sum in free text was charged, how much of it is disputed, and in what currency.
import { decimalsOf } from "@/lib/core/money";
import { anyOf } from "@/lib/core/phrases";
import { minorUnits, type Sum } from "./amounts";
import { isCommonWord } from "./common-words";
import { everywhere, fenced, isHedged, standing } from "./cues";
import { CURRENCY_WORDS, currencyNamed } from "./currencies";
import type { Mention, Scan } from "./scan";
import { CLAIMED, type Extent, extentOf, type Role, roleOf } from "./sum-roles";
import type { Verdicts } from "./verdicts";

/** One value, with every role in which it was mentioned. */
type Candidate = Mention<Sum> & { roles: Set<Role | undefined> };

const ARITHMETIC =
  /half|3th|quarter|%|cent$|plus|minus|less|each|apiece|per |excluding|all but|except|apart from|other than|remaining|difference|balance/i;
const THE_REST =
  /rest|remainder|difference|balance|excess|overcharg|too much|except|apart from|other than|all but|all of|minus/i;
const CURRENCY_ALONE = everywhere(anyOf(CURRENCY_WORDS, "cad|eur|gbp|aud|nzd|chf|jpy|mxn|usd"));
const is = (candidate: Candidate, ...roles: (Role | undefined)[]) => roles.some((role) => candidate.roles.has(role));
const size = (candidate: Candidate) => candidate.value.hundredths;

function candidatesOf(scan: Scan, sums: Mention<Sum>[]): Candidate[] {
  const sameSubject = (earlier: Mention<Sum>, later: Mention<Sum>) => {
    const [was, now] = [roleOf(earlier), roleOf(later)];
    return (
      now === undefined ||
      now === was ||
      (now === "charge" && was !== "part") ||
      (was === undefined && now === "claim" && later.value.hundredths > earlier.value.hundredths)
    );
  };
  const byValue = new Map<number, Candidate>();
  for (const mention of standing(scan, fenced(sums), sameSubject)) {
    const known = byValue.get(mention.value.hundredths);
    const candidate =
      known && (known.doubt === undefined || mention.doubt !== undefined)
        ? known
        : { ...mention, roles: known?.roles ?? new Set() };
    candidate.roles.add(roleOf(mention));
    if (isHedged(mention, mention.value.hundredths % 100 === 0)) candidate.doubt ??= "is not given as an exact sum.";
    candidate.value = { ...candidate.value, currency: candidate.value.currency ?? mention.value.currency };
    byValue.set(mention.value.hundredths, candidate);
  }
  return [...byValue.values()].sort((a, b) => size(b) - size(a));
}

function chooseCurrency(scan: Scan, charge: Candidate | undefined, verdicts: Verdicts): void {
  const named = scan.hits(CURRENCY_ALONE).flatMap((hit) => {
    const currency = currencyNamed(hit.value, "") ?? hit.value.toUpperCase();
    return currency === "" || /\b(?:not|n't|than|of) (?:in )?$/i.test(hit.lead) ? [] : [{ ...hit, currency }];
  });
  const [first] = named;
  if (charge?.value.currency) verdicts.accept("currency", charge.value.currency, { ...charge, doubt: undefined });
  else if (charge && first && first.currency !== verdicts.facts.currency) {
    const beside = first.start - charge.end < 25 && first.start >= charge.end;
    verdicts.accept("currency", first.currency, {
      ...first,
      doubt: beside ? undefined : "was taken as the charge's currency.",
    });
  }
  for (const other of charge ? named : [])
    if (other.currency !== verdicts.facts.currency) verdicts.rival("currency", other);
}

/** The largest sum that is called a charge or is disputed, where a smaller claim is not plainly another purchase. */
function chooseCharge(all: Candidate[], { some }: Extent): Candidate | undefined {
  const live = all.filter(
    (candidate) => !candidate.doubt || !is(candidate, undefined) || all.every(({ doubt }) => doubt),
  );

  const hasPart = some.length > 0 || live.some((candidate) => is(candidate, "part"));
  const called = live.find((candidate) => is(candidate, "charge", "claim"));
  if (hasPart) return live.find((candidate) => is(candidate, "charge", "claim", undefined)) ?? live[0];
  return called ?? live.toSorted((a, b) => a.start - b.start)[0];
}

const SHARES: Record<string, number> = { half: 1 / 2, "a 3th": 1 / 3, "a quarter": 1 / 4 };
const shareOf = (words: string) =>
  SHARES[words.toLowerCase()] ?? (/^\d\d? ?(?:%|per)/.test(words) ? parseInt(words) / 100 : 0);

const ITS_ITEM = /(\p{L}+)\W*$/u;
const COMPLAINT = anyOf(
  "never|without|absent|missing|broken|damaged|faulty|returned|twice|wrong|didn'?t|wasn'?t|not (?:delivered|received|in the)",
);

/** Among prices of items, the one whose item the complaint names: "a blanket ($49) ... only the blanket". */
function itemMeant(prices: Candidate[], { some }: Extent): Candidate | undefined {
  const complaint = some
    .slice(0, 10)
    .map(({ value, trail }) => value + trail)
    .join(" ")
    .toLowerCase();
  const items = ({ lead, trail }: Candidate) =>
    lead.endsWith("(") ? [ITS_ITEM.exec(lead.slice(-30))?.[1]] : (trail.match(/\p{L}+/gu) ?? []).slice(0, 3);
  const named = prices.find((price) =>
    items(price).some((word) => word && !isCommonWord(word) && complaint.includes(word.toLowerCase())),
  );
  return (
    named ??
    prices.find((price) => COMPLAINT.test(price.lead.slice(-30) + price.trail) || CLAIMED.test(price.trail)) ??
    (some.length > 0 ? prices[0] : undefined)
  );
}

/** The disputed part of `whole`, when the text gives one. */
function choosePart(
  whole: number,
  smaller: Candidate[],
  extent: Extent,
): (Mention<Sum> & { used?: Candidate }) | undefined {
  const stated =
    smaller.find((candidate) => is(candidate, "part")) ?? smaller.find((candidate) => is(candidate, "claim"));
  const [arithmetic] = extent.some.filter(({ value }) => ARITHMETIC.test(value));
  if (stated && (is(stated, "part") || extent.whole.length === 0)) {
    const plain = (is(stated, "part") || extent.some.length > 0) && extent.whole.length === 0 && !arithmetic;
    return {
      ...stated,
      used: stated,
      doubt: stated.doubt ?? (plain ? undefined : "was taken as the disputed part of the charge."),
    };
  }
  if (extent.whole.length > 0 && extent.some.length === 0) return undefined;
  const worked = (mention: Mention<unknown>, hundredths: number, how: string, used?: Candidate) => ({
    ...mention,
    used,
    value: { hundredths, currency: null },
    doubt: `${how} Check the disputed amount.`,
  });
  const kept = smaller.find((candidate) => is(candidate, "kept"));
  if (kept && extent.some.some(({ value }) => THE_REST.test(value)))
    return worked(kept, whole - size(kept), "was taken as accepted, and the rest as disputed.", kept);
  const [share] = extent.some.flatMap((hit) => (shareOf(hit.value) ? [hit] : []));
  const unnamed = itemMeant(
    smaller.filter((candidate) => is(candidate, undefined, "charge", "refund")),
    extent,
  );
  if (unnamed && extent.whole.length === 0)
    return worked(unnamed, size(unnamed), "was taken as the disputed part.", unnamed);
  return share && extent.whole.length === 0
    ? worked(share, Math.round(whole * shareOf(share.value)), "was taken as that share of the charge.")
    : undefined;
}

export function chooseAmounts(scan: Scan, sums: Mention<Sum>[], verdicts: Verdicts): void {
  const { facts } = verdicts;
  const candidates = candidatesOf(scan, sums);
  const extent = extentOf(scan);
  const bearing = candidates.filter((candidate) =>
    is(candidate, "charge", "claim", "part", "kept", "other", undefined),
  );
  const live = bearing.filter((candidate) => is(candidate, "charge", "claim", "part", undefined));
  const inHundredths = (minor: number | null) => minor && (minor * 100) / 10 ** decimalsOf(facts.currency);
  const accept = (name: "transaction_amount" | "disputed_amount", mention: Mention<Sum>) => {
    const minor = minorUnits(mention.value.hundredths, facts.currency);
    const foreign = mention.value.currency !== null && mention.value.currency !== facts.currency;
    if (minor !== null) verdicts.accept(name, minor, mention);
    if (minor === null || foreign) verdicts.doubt(name, mention, `is not an amount in ${facts.currency}.`);
  };

  const labelledPart = inHundredths(facts.disputed_amount);
  const offered =
    labelledPart === null
      ? live
      : live.filter((candidate) => is(candidate, "charge") && size(candidate) >= labelledPart);
  const charge =
    facts.transaction_amount === null
      ? (chooseCharge(offered, extent) ?? (labelledPart === null ? candidates[0] : undefined))
      : undefined;
  chooseCurrency(scan, labelledPart === null ? charge : undefined, verdicts);
  if (charge) accept("transaction_amount", charge);
  if (charge && !is(charge, "charge", "claim", undefined))
    verdicts.doubt("transaction_amount", charge, "may not be the whole of the charge.");

  const whole = inHundredths(facts.transaction_amount);
  const part =
    whole !== null && labelledPart === null
      ? choosePart(
          whole,
          bearing.filter((candidate) => size(candidate) < whole),
          extent,
        )
      : undefined;
  if (part) accept("disputed_amount", part);

  for (const rival of bearing) {
    const accounted = rival === part?.used || size(rival) === whole || size(rival) === labelledPart;
    const complete = labelledPart !== null && whole !== null;
    const addsUp = part?.used !== undefined && size(rival) + part.value.hundredths === whole && is(rival, "kept");
    if (accounted || addsUp || (complete && !is(rival, "charge", "claim", "part"))) continue;
    verdicts.rival(whole !== null && size(rival) < whole ? "disputed_amount" : "transaction_amount", rival);
  }
  // Beside a form's own fields, only a sentence about the cardholder can say that less is disputed.
  const aboutHolder = ({ lead, value, trail }: Mention<string>) =>
    /\b(?:she|he|they|cardholder|customer|disput|contest|partial)/i.test(lead + value + trail);
  const [less] = extent.some.filter(
    (hit) => !verdicts.labelled || (aboutHolder(hit) && !/^(?:each|plus|keep)/i.test(hit.value)),
  );
  if (less && !part && (labelledPart === null || labelledPart === whole))
    verdicts.doubt(
      "disputed_amount",
      { start: less.start, end: less.end + Math.min(less.trail.length, 40) },
      "may mean that only part of the charge is disputed.",
    );
}
