// The branch desk's part of the dashboard.
import { Landmark } from "lucide-react";
import type { DeskViews } from "../views";
import { CashEvidence } from "./evidence";
import { CashMonth } from "./month";

export const cashViews: DeskViews = {
  icon: Landmark,
  purpose:
    "Names the pattern behind a teller's cash difference, quotes the line that shows it, and says who owns the fix.",
  pages: [
    { path: "drawer", label: "Enter a drawer" },
    { path: "tellers", label: "Tellers" },
  ],
  Evidence: CashEvidence,
  Month: CashMonth,
};
