// The dashboard opens at the default workspace.
import { redirect } from "next/navigation";
import { DEFAULT_WORKSPACE } from "@/lib/workflow/workspaces";

export default function RootPage() {
  redirect(`/${DEFAULT_WORKSPACE}`);
}
