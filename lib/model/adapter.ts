// The one small interface behind which each provider's protocol sits.
import type { Fallback, ModelRequest, Reply } from "./call";

/** One attempt, with no retry. It throws whatever the provider's SDK throws. */
export type Adapter = (request: ModelRequest, signal: AbortSignal, fallbacks?: readonly Fallback[]) => Promise<Reply>;

export interface Message {
  role: "system" | "user" | "assistant";
  content: string;
}

/** Neighbouring parts with one role make one message. */
export function messagesOf({ parts }: ModelRequest): Message[] {
  const messages: Message[] = [];
  for (const { role, text } of parts) {
    const last = messages.at(-1);
    if (last?.role === role) last.content += `\n\n${text}`;
    else messages.push({ role, content: text });
  }
  return messages;
}

/** A total less the share of it that has a bucket of its own. */
export function remainder(total: number | null | undefined, share: number | null | undefined): number | null {
  return typeof total === "number" ? Math.max(0, total - (share ?? 0)) : null;
}

/** People give a server's address both with and without its `/v1`. */
export function serverRoot(baseUrl: string): string {
  return baseUrl.replace(/(\/v1)?\/?$/, "");
}
