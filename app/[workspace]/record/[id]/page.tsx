// Leads to a record from its number, for a notice that may not hold its id.
import { notFound, redirect } from "next/navigation";
import { requireContext } from "@/actions/gate";
import { recordPath } from "@/components/shell/paths";
import { recordNumbered } from "@/lib/workflow/records/record";

export default async function NumberedRecordPage({ params }: { params: Promise<{ workspace: string; id: string }> }) {
  const { workspace, id } = await params;
  const { desk, key } = recordNumbered(await requireContext(workspace, "viewer"), Number(id)) ?? notFound();
  redirect(recordPath(workspace, desk, key));
}
