// Causes that only a typed sentence tells, and sentences that look like one and are not.
import { formatMinor, groupMinor } from "@/lib/core/money";
import type { Random } from "@/lib/core/random";
import type { Printed } from "@/lib/desks/desk";
import type { Cause } from "../codes";
import { type Flow, unrecordedEffect } from "../facts";
import { unexplained } from "./columns";
import { CURRENCY, DOLLAR, oddAmount, type Plant, roundAmount, swappedPair } from "./plant";

const show = (minor: number) => groupMinor(minor, CURRENCY);
const plain = (minor: number) => formatMinor(minor, CURRENCY);

function told(cause: Cause, difference: number, text: string, statement: Printed, carried = false): Plant {
  const place = cause === "STRAP-DENOMINATION" ? "remark" : "notes";
  return {
    code: cause,
    difference,
    told: { cause, carried },
    typed: { place, text, statements: [{ ...statement, quote: text }] },
  };
}

function strap(booked: number, actual: number, text: string, origin?: string): Plant {
  const statement = { type: "strap", booked: plain(booked * DOLLAR), actual: plain(actual * DOLLAR) };
  const plant = told("STRAP-DENOMINATION", (actual - booked) * DOLLAR, text, statement);
  if (origin) plant.typed?.statements.push({ type: "from_vault", quote: origin });
  return { ...plant, fromVault: origin !== undefined };
}

function transposition(cash: Flow, keyed: number, source: number, text: string): Plant {
  const statement = { type: "transposition", cash, keyed: plain(keyed), source: plain(source) };
  return told("ENTRY-TRANSPOSITION", unrecordedEffect(cash, source - keyed), text, statement);
}

function unposted(cash: Flow, amount: number, text: string): Plant {
  return told("MISSED-ENTRY", unrecordedEffect(cash, amount), text, { type: "unposted", cash, amount: plain(amount) });
}

function transit(carrier: boolean, amount: number, text: string): Plant {
  return told("TIMING-DIFFERENCE", -amount, text, { type: "transit", carrier, amount: plain(amount) }, carrier);
}

export function strapSentences(): Plant[] {
  return [
    strap(
      5000,
      2000,
      "One strap that came from the vault this morning is banded as fifties and holds twenties.",
      "came from the vault",
    ),
    strap(1000, 900, "I broke a strap of tens at close and it held only ninety notes."),
    strap(500, 1000, "The bakery's strap had a $5 band on it, but every note inside was a $10 bill."),
  ];
}

export function transpositionSentences(random: Random): Plant[] {
  const [[high, low], [more, less]] = [swappedPair(random), swappedPair(random)];
  return [
    transposition("in", high, low, `I keyed the garage's deposit as ${show(high)} and the slip reads ${show(low)}.`),
    transposition(
      "out",
      less,
      more,
      `Paid out ${show(more)} on a withdrawal before lunch. The screen has it as ${show(less)}.`,
    ),
    transposition("in", 46 * DOLLAR, 64 * DOLLAR, "A student paid in sixty-four dollars and I typed forty-six."),
  ];
}

export function missedSentences(random: Random): Plant[] {
  const [sold, drawn] = [roundAmount(random), roundAmount(random)];
  return [
    unposted("out", sold, `I sold ${show(sold)} to the vault at 15:40 and the ticket was never posted.`),
    unposted(
      "in",
      320 * DOLLAR,
      "The chemist left three hundred and twenty in cash to be paid in; it is in my drawer and has not been keyed.",
    ),
    unposted(
      "out",
      drawn,
      `The terminal went down in the middle of a ${show(drawn)} withdrawal. The customer has her money and the system knows nothing of it.`,
    ),
  ];
}

export function timingSentences(random: Random): Plant[] {
  const [van, safe, pouch] = [oddAmount(random), oddAmount(random), oddAmount(random)];
  return [
    transit(true, van, `The armoured van took ${show(van)} from my drawer, to be verified on the next business day.`),
    transit(
      false,
      safe,
      `${show(safe)} of my coin is sealed in the night safe until it is counted on the next business day.`,
    ),
    transit(
      true,
      pouch,
      `Torn notes, ${show(pouch)} in all, went with the courier at four. The cash centre confirms them next working day.`,
    ),
  ];
}

export function decoys(random: Random): Plant[] {
  const decoy = (difference: number, text: string) =>
    unexplained(difference, { typed: { place: "notes", text, statements: [{ type: "decoy", quote: text }] } });
  const [denied, mended, [high, low]] = [roundAmount(random), roundAmount(random), swappedPair(random)];
  return [
    decoy(-denied, `I went through the spike and there is no unposted sell for ${show(denied)}.`),
    decoy(
      mended,
      `A buy of ${show(mended)} from the vault was unposted this morning, but I keyed it at noon and balanced afterwards.`,
    ),
    decoy(low - high, `Perhaps a deposit of ${show(low)} went in as ${show(high)}, though I have found no such slip.`),
  ];
}
