// Where signing in and out lead.

/** Only a path of this dashboard, so that a link cannot use sign-in to lead elsewhere. */
export function ownPath(next: unknown): string {
  return typeof next === "string" && /^\/(?!\/)[\w\-./%?=&+~:,*]*$/.test(next) ? next : "/";
}

/** The cookies are marked Secure when the browser came over HTTPS, through a proxy. */
export function leadTo(location: string, request: Request, cookies: string[] = []): Response {
  const secure = request.headers.get("origin")?.startsWith("https:") ? "; Secure" : "";
  const headers = new Headers({ Location: location });
  for (const cookie of cookies) headers.append("Set-Cookie", cookie + secure);
  return new Response(null, { status: 303, headers });
}
