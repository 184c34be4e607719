// Reads free text. Each finder claims what it can account for; a quantity that none claims is a doubt.
import { words } from "@/lib/language/vocabulary";
import { overlaps, type Span } from "@/lib/core/span";
import type { Draft, Setting } from "../draft";
import { findReason } from "../reason";
import { minorUnits, takeBareSums, takeMarkedSums } from "@/lib/language/sums";
import { chooseCard, takeBareFours, takeCards } from "./cards";
import { chooseAmounts, CURRENCY_ALONE } from "./choose-amounts";
import { chooseDate } from "./choose-date";
import { tellsOfCorrection } from "@/lib/language/corrections";
import { A_DAY_IN_WORDS, takeDates, takeShifts } from "@/lib/language/dates";
import { ABOUT_HOLDER } from "./extent";
import { chooseName } from "./names";
import { dismissCounts, dismissOtherNumbers, takeIds } from "./other-numbers";
import { A_PLACE, chooseDescriptor, takePlaces, takeStatementLines } from "./places";
import { properNouns } from "@/lib/language/names";
import { inOrder, Scan } from "@/lib/language/scan";
import { Verdicts } from "./verdicts";
import { jargonOf } from "./vocabulary";

export const STRAY_NUMBER = "is a number that the reader could not account for.";

const NUMBER = /\d{1,30}(?:[ .,/:-]\d{1,30}){0,12}/g;
const WITHDRAWN = words`withdrew, withdrawn, retract*, no longer dispute*/contest*/want*/wish*, dropped/dropping it/the-dispute/the-claim/the-complaint,
  now recognises/recognizes, sent in error`;
const SEVERAL_CHARGES = words`${/[2-9]/}/both/several/multiple (separate/different) charges/transactions/payments/purchases/alerts/disputes`;

/** What every rule below needs before it can add to a complete form, or doubt one. A title or a footer seldom has any. */
const COULD_BEAR_ON_A_FORM = [/\d/g, A_DAY_IN_WORDS, A_PLACE, ABOUT_HOLDER, CURRENCY_ALONE];

function readFacts(scan: Scan, setting: Setting, verdicts: Verdicts): void {
  const cards = takeCards(scan);
  const marked = takeMarkedSums(scan, setting);
  const dates = takeDates(scan, setting);
  const shifts = takeShifts(scan);
  const lines = takeStatementLines(scan);
  dismissOtherNumbers(scan);
  const fours = takeBareFours(scan, cards);
  const sums = inOrder(marked, takeBareSums(scan, setting));
  dismissCounts(scan);

  chooseCard(scan, cards, fours, verdicts);
  chooseAmounts(scan, sums, verdicts);
  const { transaction_amount: charged, disputed_amount: disputed, currency } = verdicts.facts;
  const placed = sums.map((sum) => ({
    ...sum,
    questioned: [charged, disputed].includes(minorUnits(sum.value.hundredths, currency) ?? 0),
  }));
  chooseDate(scan, { dates, shifts, sums: placed }, setting, verdicts);
  const nouns = properNouns(scan, jargonOf(setting.networks));
  const places = takePlaces(scan, nouns);
  chooseName(scan, nouns, setting.networks, verdicts);
  chooseDescriptor(scan, { lines, places, nouns }, verdicts);
  for (const number of scan.hits(NUMBER)) {
    const couldMatter = !verdicts.labelled || tellsOfCorrection(number.lead);
    if (couldMatter) verdicts.doubt(undefined, number, STRAY_NUMBER);
  }
}

/** Fills what the labelled fields left open, and returns the sentences from which nothing was taken. */
export function readProse(text: string, draft: Draft, setting: Setting): Span[] {
  if (text.trim() === "") return [];
  const scan = new Scan(text);
  const verdicts = new Verdicts(scan, draft);
  for (const hit of scan.hits(WITHDRAWN))
    if (!/\b(?:if|unless|until|once|be)\b/i.test(hit.lead))
      verdicts.doubt(undefined, hit, "may mean that the dispute is withdrawn.");
  for (const hit of verdicts.labelled ? [] : scan.hits(SEVERAL_CHARGES))
    verdicts.doubt(undefined, hit, "may mean that more than one charge is in question.");

  takeIds(scan, draft);
  const complete = verdicts.labelled && verdicts.has("cardholder_name") && verdicts.has("merchant_descriptor");
  if (!complete || COULD_BEAR_ON_A_FORM.some((sign) => scan.hits(sign).length > 0)) readFacts(scan, setting, verdicts);
  const reason = draft.spans.reason ? null : findReason(scan.text, 0);
  if (reason) verdicts.accept("reason", reason.reason, reason.span);

  const used = Object.values(draft.spans);
  return scan.sentences
    .map((sentence) => scan.source(sentence))
    .filter((sentence) => !used.some((span) => overlaps(span, sentence)));
}
