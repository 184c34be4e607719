// What a source gives the workflow, whether it is pulled or posted to.
import type { KindName } from "../kinds";
import type { Typed } from "../settings";

export interface Endpoint {
  kind: KindName;
  settings: Typed;
  /** Empty where it has none. */
  secret: string;
}

export interface Delivered {
  /** The same for a repeat. It is also how a mail or a file is found again. */
  key: string;
  /** What a person knows it by. */
  label: string;
  /** What it is a version of. A higher rank is a later version, in whatever order they come. */
  subject?: string;
  rank?: number;
  /** JSON, with card numbers masked. */
  body?: string;
  holds?: "ledger" | "documents";
}

export interface Page {
  found: Delivered[];
  /** Stored with what was found, and given to the next pull. */
  cursor?: unknown;
  /** Earlier news is still to come, so what was found has to wait for it. */
  isPartial?: boolean;
  /** The ledger is whole up to this instant. */
  reaches?: number;
}

export interface Fetched {
  content: Blob;
  /** With none, it is named by its content. */
  name?: string;
  /** Why it is not to be taken. */
  refusal?: string;
}

export interface Session {
  /** Says in a sentence what it sees, and takes nothing. */
  test(): Promise<string>;
  pages(cursor: unknown, isKnown: (key: string) => boolean): AsyncIterable<Page>;
  /** For a delivery with no body. One that is `replaced` is found again under another key. */
  fetch?(key: string): Promise<Fetched | "gone" | "replaced">;
  close?(): Promise<void>;
}

export interface Posted {
  body: Buffer;
  headers: Headers;
}

export interface Listener {
  isSigned(posted: Posted, secret: string): Promise<boolean> | boolean;
  /** Nothing for an event of another type. */
  read(event: unknown, headers: Headers): Delivered[];
}
