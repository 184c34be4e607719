// The dispute desk's part of the dashboard.
import { CreditCard } from "lucide-react";
import type { DeskViews } from "../views";

export const alertsViews: DeskViews = { icon: CreditCard, pages: [], Evidence: () => null };
