// For a monitor: 200 while the store answers. It needs no sign-in and tells nothing of the data.
import { sharedStore } from "@/lib/workflow/context";
import { workspaceNames } from "@/lib/workflow/workspaces";

export const dynamic = "force-dynamic";

export function GET(): Response {
  try {
    workspaceNames(sharedStore());
    return Response.json({ status: "ok" });
  } catch (error) {
    console.error(error);
    return Response.json({ status: "failing" }, { status: 503 });
  }
}
