// What the words in a row's type and status mean.
import { negates } from "@/lib/core/assertion";
import type { CalendarDate } from "@/lib/core/calendar";
import { anyOf } from "@/lib/core/phrases";
import type { Flow, Posting } from "../facts";
import type { CashPolicy } from "../policy";
import { CARRIER, UNPOSTED } from "./prose/cues";
import { dueIn } from "./prose/days";

const CASH_OUT = anyOf(
  "withdr\\w+|w/?d|(?:en)?cash(?:ed|ing|ment)|cash[- ](?:out|advance|back)|pa(?:id|y)[- ]?out|refund|disburs\\w+|debit",
  "sell|sold|to (?:the )?vault|out",
);
const CASH_IN = anyOf(
  "dep(?:osit)?s?|lodge?ment|pa(?:id|y|ying)[- ]?in|(?:re)?payment|credit|receipt|purchase|buy|bought|from (?:the )?vault|in",
);
const VOID = anyOf("void(?:ed)?|cancel+ed|reversed|withdrawn|rejected");
const OPEN = anyOf("pending|open|outstanding|awaiting (?:posting|keying|entry)");
const POSTED = anyOf("posted|keyed|entered|booked|complete(?:d)?|cleared|settled");

export function flowOfType(type: string): Flow | null {
  if (CASH_OUT.test(type)) return /deposit|from (?:the )?vault/i.test(type) ? null : "out";
  return CASH_IN.test(type) ? "in" : null;
}

export function postingOf(status: string): Posting {
  if (VOID.test(status)) return "void";
  if (UNPOSTED.test(status) || OPEN.test(status)) return "open";
  return POSTED.test(status) && !negates(status) ? "posted" : null;
}

export function isCarried(words: string): boolean {
  return words.split(/[,;]/).some((part) => CARRIER.test(part) && !negates(part.slice(0, part.search(CARRIER))));
}

/** Null when the status does not say. */
export function isDueNextDay(status: string, date: CalendarDate | null, policy: CashPolicy): boolean | null {
  const due = dueIn(status, date, policy);
  const isDone = /^\W*(?:verified|received|cleared|confirmed|credited)\b/i.test(status);
  return due ?? (isDone ? false : null);
}
