// Reaches a connection's other side. Each library is loaded only when its kind is used.
import type { KindName } from "./kinds";
import type { Send } from "./outlets/outlet";
import type { Endpoint, Session } from "./sources/source";

export const SESSIONS: Partial<Record<KindName, (endpoint: Endpoint) => Promise<Session>>> = {
  imap: async (endpoint) => (await import("./sources/imap")).openMailbox(endpoint),
  folder: async (endpoint) => (await import("./sources/folder")).openFolder(endpoint),
  stripe: async (endpoint) => (await import("./sources/stripe")).openStripe(endpoint),
};

export const send: Send = async (endpoint, message) => {
  if (endpoint.kind === "email") return (await import("./outlets/email")).sendEmail(endpoint, message);
  const { sendChat, sendWebhook } = await import("./outlets/post");
  return (endpoint.kind === "chat" ? sendChat : sendWebhook)(endpoint, message);
};
