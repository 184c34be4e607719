// A whole export, in memory.
import { exportBatches } from "@/lib/workflow/records/export";

export async function exportRecords(context, desk, query = {}) {
  const records = [];
  for await (const rows of exportBatches(context, desk, query)) records.push(...rows);
  return records;
}
