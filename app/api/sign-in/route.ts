// Takes the sign-in form.
import { leadTo, ownPath } from "@/app/sign-in/way-back";
import { signIn } from "@/lib/workflow/access/sessions";
import { emailSchema } from "@/lib/workflow/access/users";
import { sharedStore } from "@/lib/workflow/context";

const LARGEST_FORM = 4096;

export async function POST(request: Request): Promise<Response> {
  const isSmall = Number(request.headers.get("content-length") ?? Infinity) <= LARGEST_FORM;
  const form = new URLSearchParams(isSmall ? await request.text() : "");
  const next = ownPath(form.get("next"));
  const email = emailSchema.safeParse(form.get("email")).data;
  const result = email ? await signIn(sharedStore(), email, form.get("password") ?? "") : "wrong";
  if (typeof result !== "string") return leadTo(next, request, result);
  return leadTo(`/sign-in?${new URLSearchParams({ failed: result, next })}`, request);
}
