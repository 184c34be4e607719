// What the words in a row's type and status mean.
import { negates } from "@/lib/core/assertion";
import type { CalendarDate } from "@/lib/core/calendar";
import { anyOf } from "@/lib/core/phrases";
import type { Flow, Posting } from "../facts";
import type { CashPolicy } from "../policy";
import { CARRIER, INSTRUMENT, PAPER_WAITING, UNPOSTED } from "./prose/cues";
import { dueIn } from "./prose/days";

const CASH_OUT = anyOf(
  "withdr\\w+|w/?dr?(?:a?w)?l?|che(?:ck|que) paid|(?:en)?cash(?:ed|ing|ment)|cash[- ](?:out|advance|back)|pa(?:id|y)[- ]?out|refund|disburs\\w+|debit",
  "sell|sold|vault sale|to (?:the )?vault|out",
);
const CASH_IN = anyOf(
  "dep(?:osit)?s?|lodge?ment|pa(?:id|y|ying)[- ]?in|(?:re)?payment|credit|receipt|takings|purchase|buy|bought|from (?:the )?vault|vault to|in",
);
/** The customer pays cash for a draft, so this sale, unlike one to the vault, fills the drawer. */
const SALE = anyOf("sold|sale|sell|issued?");
const VOID = anyOf("void(?:ed)?|cancel+ed|reversed|withdrawn|rejected");
const OPEN = anyOf(UNPOSTED.source, PAPER_WAITING.source, "pending|open|outstanding|(?:written|paper) only");
const POSTED_SINCE = anyOf("(?<!not )(?:now|since|later|then) (?:posted|keyed|entered)|^\\W*posted");
const POSTED = anyOf("posted|keyed|entered|booked|complete(?:d)?|cleared|settled");
const NOT_DUE = anyOf("not (?:due|expected|scheduled)(?! [^,;]*\\b(?:until|till|before)\\b)");

export function flowOfType(type: string): Flow | null {
  if (INSTRUMENT.test(type) && SALE.test(type)) return "in";
  if (CASH_OUT.test(type)) return /deposit|from (?:the )?vault/i.test(type) ? null : "out";
  return CASH_IN.test(type) ? "in" : null;
}

export function postingOf(status: string): Posting {
  if (VOID.test(status)) return "void";
  if (OPEN.test(status)) return POSTED_SINCE.test(status) && !negates(status) ? "posted" : "open";
  return POSTED.test(status) && !negates(status) ? "posted" : null;
}

export function isCarried(words: string): boolean {
  return words
    .replace(/\bnon-/gi, "not ")
    .split(/[,;]/)
    .some((part) => CARRIER.test(part) && !negates(part.slice(0, part.search(CARRIER))));
}

/** Null when the status does not say. */
export function isDueNextDay(status: string, date: CalendarDate | null, policy: CashPolicy): boolean | null {
  if (NOT_DUE.test(status)) return false;
  const due = dueIn(status, date, policy);
  const isDone = /^\W*(?:verified|received|cleared|confirmed|credited)\b/i.test(status);
  return due ?? (isDone ? false : null);
}
