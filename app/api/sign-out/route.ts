// Ends this browser's session.
import { leadTo } from "@/app/sign-in/way-back";
import { signOut } from "@/lib/workflow/access/sessions";
import { sharedStore } from "@/lib/workflow/context";

export async function POST(request: Request): Promise<Response> {
  return leadTo("/sign-in", request, await signOut(sharedStore(), request.headers));
}
