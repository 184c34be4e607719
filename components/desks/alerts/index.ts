// The dispute desk's part of the dashboard.
import { CreditCard } from "lucide-react";
import { unsentRefunds } from "@/lib/workflow/desks/alerts/settled";
import type { DeskViews } from "../views";
import { AlertEvidence } from "./evidence";
import { AlertsMonth } from "./month";

export const alertsViews: DeskViews = {
  icon: CreditCard,
  purpose: "Matches card prevention alerts to your ledger, and works out what to refund before the window closes.",
  pages: [
    { path: "to-refund", label: "To refund", waiting: unsentRefunds },
    { path: "outcomes", label: "Outcomes" },
    { path: "ratios", label: "Ratios" },
  ],
  Evidence: AlertEvidence,
  Month: AlertsMonth,
};
