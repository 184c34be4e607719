// A desk opens at its queue.
import { redirect } from "next/navigation";
import { type DeskPageProps, requireDesk } from "@/app/desk-page";
import { deskPath } from "@/components/shell/paths";

export default async function DeskPage({ params }: DeskPageProps) {
  const { context, desk } = await requireDesk(params, "viewer");
  redirect(deskPath(context.workspace.name, desk.name));
}
