// Card numbers and the ids beside them: masking the first, and noticing what a spreadsheet did to the rest.

const ARN_DIGITS = 23;
const LONG_ENOUGH = /\d[\d \u00a0-]{11}/;
const DIGIT_RUN = /\d+(?:[ \u00a0-]\d+)*/g;
const GROUPED_OR_WHOLE = /\b(?:\d{4}([ \u00a0-])(?:\d{4}\1\d{4}\1\d{4}|\d{6}\1\d{4,5})|\d{13,19})\b/g;
const NINETEEN_GROUPED = /^\d{4}(?:[ \u00a0-]\d{4}){3}[ \u00a0-]\d{3}$/;
// The schemes' prefixes, each with its own lengths.
const VISA = String.raw`4\d{12}(?:\d{3}){0,2}`;
const MASTERCARD = String.raw`(?:5\d|2[2-7])\d{14}`;
const AMEX_AND_DINERS = String.raw`3[47]\d{13}|3[0689]\d{12}`;
const DISCOVER_JCB_UNIONPAY = String.raw`(?:6\d|35)\d{14,17}`;
const ISSUED = new RegExp(`^(?:${VISA}|${MASTERCARD}|${AMEX_AND_DINERS}|${DISCOVER_JCB_UNIONPAY})$`);

const LABEL_END = String.raw`[ _-]?(?:number|num|no|#|is|was)?\W{0,40}$`;
const CARD_LABEL = new RegExp(String.raw`(?:card|\bpan|\bcc|visa|amex)${LABEL_END}`, "i");
const ID_LABEL = new RegExp(
  String.raw`(?:(?:\b|_|alert|transaction|ethoca)id|\barn|\bref|reference|order|invoice|\bcase|tracking)${LABEL_END}`,
  "i",
);

function passesLuhn(digits: string): boolean {
  const weighted = [...digits].reverse().map((digit, place) => Number(digit) * (place % 2 === 0 ? 1 : 2));
  return weighted.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}

function isCardNumber(written: string, before: string): boolean {
  if (CARD_LABEL.test(before)) return true;
  const digits = written.replace(/\D/g, "");
  if (!ISSUED.test(digits)) return false;
  // One id in ten passes the check digit by chance, so a label that calls the number an id is believed.
  return digits !== written || (passesLuhn(digits) && !ID_LABEL.test(before));
}

const mask = (number: string) => number.slice(0, -4).replace(/\d/g, "*") + number.slice(-4);

/** Keeps only each full card number's last four, and the text's length. `label` is a cell's header or a value's key. */
export function maskCardNumbers(text: string, label = ""): string {
  if (!LONG_ENOUGH.test(text)) return text;
  return text.replace(DIGIT_RUN, (run, start: number) => {
    if (run.length < 13 || run.replace(/\D/g, "").length === ARN_DIGITS) return run;
    const before = start === 0 ? label.slice(-60) : text.slice(Math.max(0, start - 60), start);
    const insideWord = start > 0 && /[\p{L}_]$/u.test(before) && !CARD_LABEL.test(before);
    if (insideWord) return run;
    if (NINETEEN_GROUPED.test(run) && isCardNumber(run, before) && passesLuhn(run.replace(/\D/g, ""))) return mask(run);
    return run.replace(GROUPED_OR_WHOLE, (number) => (isCardNumber(number, before) ? mask(number) : number));
  });
}

const FOUR_DIGITS = /^\d{4}$/;
const GROUPED_AS_THOUSANDS = /^([1-9])[,.'\s](\d{3})$/;
const BARE_LAST4 = /^'?(\d{1,4})(?:[.,]0+)?$/;
const ENDS_IN_FOUR = /(\d{4})["')\]]?$/;

/** `583` is `0583`; `XXXX9876` and a whole number give their end. Null when the cell has no last four. */
export function lastFourOf(cell: string): string | null {
  if (FOUR_DIGITS.test(cell)) return cell;
  const text = cell.trim().replace(GROUPED_AS_THOUSANDS, "$1$2");
  return BARE_LAST4.exec(text)?.[1]?.padStart(4, "0") ?? ENDS_IN_FOUR.exec(text.slice(-5))?.[1] ?? null;
}

const SCIENTIFIC = /^\d(?:[.,]\d+)?e\+\d{1,3}$|^\d[.,]\d+e\d{1,3}$/i;

/** Whether a spreadsheet rounded an id into a number such as `2.44E+22`. Its digits are lost. */
export function isDamagedId(id: string): boolean {
  return SCIENTIFIC.test(id);
}

const NUMBER_AS_FLOAT = /^(\d+)\.0$/;

/** An id without what a program added to it: a spreadsheet's leading apostrophe, or the `.0` of a float. */
export function bareId(id: string): string {
  if (id.startsWith("'")) return id.slice(1);
  return id.endsWith(".0") ? id.replace(NUMBER_AS_FLOAT, "$1") : id;
}
