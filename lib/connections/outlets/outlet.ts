// What the outbox needs of anything that it sends through.
import { z } from "zod";
import type { Endpoint } from "../sources/source";

export const noticeSchema = z.object({
  title: z.string(),
  lines: z.array(z.object({ text: z.string(), url: z.string() })),
});
export type Notice = z.infer<typeof noticeSchema>;

export interface Outgoing {
  /** The same at every attempt. */
  uid: string;
  /** JSON. For a channel it is a `Notice`. */
  body: string;
}

/** Throws unless the other side has taken it. Gives a fault that sending it again would not mend. */
export type Send = (endpoint: Endpoint, message: Outgoing) => Promise<string | null>;

/** The other side has said when to try again, if ever. */
export class Rebuff extends Error {
  constructor(
    message: string,
    readonly waitMs: number,
  ) {
    super(message);
  }
}
