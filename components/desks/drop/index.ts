// The count room's part of the dashboard.
import { Coins } from "lucide-react";
import { hasMachines } from "@/lib/workflow/desks/drop/floor";
import type { DeskViews } from "../views";
import { DropEvidence } from "./evidence";
import { DropMonth } from "./month";

export const dropViews: DeskViews = {
  icon: Coins,
  purpose:
    "Holds each bank's counted drop against its meters, and finds the patterns that stay inside the tolerance band.",
  pages: [
    { path: "escalations", label: "Escalations" },
    { path: "day", label: "Gaming day" },
    { path: "machine", label: "Machines", isUsed: hasMachines },
  ],
  Evidence: DropEvidence,
  Month: DropMonth,
};
