// Every ledger format, and which one a header belongs to.
import { type LedgerFormat, placeFields } from "../format";
import type { Places } from "../line";
import { adyen, adyenSettlement } from "./adyen";
import { authorizeNet } from "./authorize-net";
import { braintree } from "./braintree";
import { native } from "./native";
import { paypal } from "./paypal";
import { shopify } from "./shopify";
import { square } from "./square";
import { stripeBalance, stripePayments } from "./stripe";
import { stripeObjects } from "./stripe-objects";

/** The native table comes last: with a few columns mapped, almost any file fits it. */
export const FORMATS = [
  stripeObjects,
  stripePayments,
  stripeBalance,
  adyen,
  adyenSettlement,
  braintree,
  shopify,
  square,
  paypal,
  authorizeNet,
  native,
];

/** The headers that a user has pointed to, by the name of a format and then by field. */
export type Chosen = Record<string, Record<string, readonly string[]>>;

export function ledgerFormatOf(header: readonly string[], chosen?: Chosen): LedgerFormat | undefined {
  const fits = (format: LedgerFormat, places: Places) => format.signature.every((field) => places.has(field));
  return FORMATS.find((format) =>
    fits(format, placeFields(format, header, format === native ? chosen?.[format.name] : {})),
  );
}
