// Currencies as people name them.
import { anyOf } from "@/lib/core/phrases";

/** The more particular name comes first. */
const NAMES = Object.entries({
  CAD: "canadian(?: dollars?)?|dollars canadian|loonies|cdn",
  AUD: "(?:australian|aussie)(?: dollars?)?",
  NZD: "(?:new zealand|nz) dollars?",
  SGD: "singapore dollars?",
  HKD: "hong kong dollars?",
  USD: String.raw`(?:u\.?s\.?|american|united states) dollars?`,
  GBP: "(?:british )?pounds?(?: sterling)?|sterling|quid",
  EUR: "euros?",
  JPY: "(?:japanese )?yen",
  CHF: "(?:swiss )?francs?",
  MXN: "(?:mexican )?pesos?",
  INR: "(?:indian )?rupees?",
  CNY: "yuan|renminbi",
  SEK: "(?:swedish )?kron(?:or|a)",
  NOK: "norwegian kroner?",
  DKK: "(?:danish )?kroner?",
  PLN: "zlotys?",
  ZAR: "rand",
  BRL: "reais",
  AED: "dirhams?",
  THB: "baht",
  ILS: "shekels?",
  TRY: "(?:turkish )?lira",
  KRW: "korean won",
  CZK: "koruna",
  HUF: "forints?",
});
const DOLLARS = "dollars?|bucks?";
const PATTERNS = NAMES.map(([code, name]) => [code, anyOf(name)] as const);

export const CURRENCY_WORDS = [...NAMES.map(([, name]) => name), DOLLARS].join("|");

/** Plain "dollars", like a bare `$`, is the currency expected. */
export function currencyNamed(words: string, expected: string): string | null {
  const [code] = PATTERNS.find(([, pattern]) => pattern.test(words)) ?? [];
  return code ?? (/\$|dollar|buck/i.test(words) ? expected : null);
}
