// What the page calls each family of connection.
import type { Family } from "@/lib/connections/kinds";

export const WORDS: Record<Family, { title: string; empty: string; removal: string }> = {
  source: {
    title: "Sources",
    empty:
      "A source brings in alerts, ledgers and reports by itself: from a mailbox, a folder, Stripe or an alert provider.",
    removal:
      "What it has brought in stays. Added again, it starts from the beginning, and a webhook gets a new address.",
  },
  channel: {
    title: "Notices",
    empty: "A channel tells people by email or chat when a deadline is near, a limit is reached or an approval waits.",
    removal: "Notices that it has yet to send will not go.",
  },
  webhook: {
    title: "Webhooks",
    empty: "A webhook tells your own system when a record is settled or reopened, so that it can send the refund.",
    removal: "Messages that it has yet to send will not go.",
  },
};
