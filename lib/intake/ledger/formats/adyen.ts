// Adyen's payment accounting report, where one payment is several unsorted rows.
import { regionOfLabel } from "@/lib/core/zones";
import type { LedgerFormat } from "../format";

export const adyen: LedgerFormat = {
  name: "adyen",
  title: "Adyen payment accounting",
  headers: {
    id: ["Psp Reference"],
    order_id: ["Merchant Reference"],
    posted_at: ["Booking Date"],
    zone: ["TimeZone"],
    type: ["Record Type"],
    modification_id: ["Modification Psp Reference"],
    currency: ["Payment Currency"],
    amount: ["Captured (PC)"],
    original: ["Original Amount"],
    card_last4: ["Card Number Summary"],
    auth_code: ["Acquirer Auth Code"],
    arn: ["ARN", "Acquirer Reference Number"],
    cardholder_name: ["Shopper Name"],
  },
  signature: ["id", "posted_at", "type", "currency", "amount"],
  chargesShareIds: true,
  zoneOf: regionOfLabel,
  read(line) {
    const links = () => {
      const paymentRef = line.id("id");
      return {
        id: line.id("modification_id") ?? "",
        paymentRef,
        orderRef: paymentRef === null ? line.id("order_id") : null,
      };
    };
    switch (line.word("type")) {
      case "sentforsettle":
        return [line.charge()];
      case "sentforrefund":
        return [line.entry("refund", line.money(), links())];
      case "refundfailed":
      case "refundedreversed":
        return { skipped: "failed refund", voids: line.voiding("void_refund", line.id("modification_id")) };
      case "chargeback":
      case "secondchargeback": {
        // `Main Amount` holds the fee too, in the settlement currency.
        const money = line.text("original") === "" ? { minor: 0, currency: line.currency() } : line.money("original");
        return [line.entry("chargeback", money, links())];
      }
      case "":
        throw line.fault("type", "does not say what the row is");
      default:
        return { skipped: line.text("type") };
    }
  },
};
