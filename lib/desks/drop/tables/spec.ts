// The table of count sessions: its columns and its template.
import type { TableSpec } from "@/lib/core/table";

export const SESSIONS: TableSpec = {
  name: "sessions",
  columns: [
    { name: "bank", required: true, aliases: ["bank reference", "bank ref", "bank id"] },
    { name: "gaming_date", required: true, aliases: ["gaming day", "business date", "date"] },
    { name: "team", required: true, aliases: ["count team", "crew"] },
    { name: "leg", required: false },
    { name: "counted", required: true, aliases: ["counted total", "actual", "actual drop"] },
    { name: "expected", required: true, aliases: ["expected total", "metered", "meter drop", "metered drop"] },
    { name: "supervisor", required: false, aliases: ["supervisor of record", "count-room supervisor of record"] },
    { name: "notes", required: false, aliases: ["note", "remarks", "comments"] },
    { name: "session", required: false, aliases: ["session number", "count session"] },
  ],
  example: [
    ["BK-0210", "2026-03-11", "GREEN", "CURRENCY", "11480.00", "11492.00", "Imani Cole", "SLIP: BILL_JAM Device 7", ""],
    ["BK-0210", "2026-03-11", "GREEN", "VOUCHERS", "1407.25", "1407.25", "Imani Cole", "", ""],
    ["BK-0210", "2026-03-12", "BLUE", "CURRENCY", "9615.00", "9615.00", "Imani Cole", "", ""],
    ["BK-0210", "2026-03-12", "BLUE", "VOUCHERS", "1188.40", "1188.40", "Imani Cole", "", ""],
  ],
};
