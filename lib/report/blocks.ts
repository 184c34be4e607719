// A report page as plain data: a lead, and a few kinds of block that one set of components draws.
import type { Call } from "@/lib/model/call";
import type { RateCard } from "@/lib/evals/cost";
import type { Rate } from "@/lib/evals/results";

/** What one run measured. Tokens are for each document that was sent to the model. */
export interface Basis {
  arm: string;
  title: string;
  input: number;
  output: number;
  /** The share of the input that the provider served from its cache. */
  cached: number;
  sent: Rate;
  /** The part of the input that is ledger rows, and the size of that ledger. Null where a prompt holds none. */
  ledger: { tokens: number; rows: number } | null;
  cards: RateCard[];
  /** The first card is the model's own. */
  isPriced: boolean;
}

export type Tone = "neutral" | "accent" | "good" | "warn" | "bad";

export interface Value {
  /** Drawn verbatim. */
  text: string;
  href?: string;
  /** A second, quieter line. */
  hint?: string;
  tone?: Tone;
  look?: "code" | "badge" | "quiet";
  /** What a table sorts by, where the text will not do. */
  sort?: number;
}

/** Not measured: neither zero nor a value. It always names the command that would measure it. */
export interface Dash {
  text: null;
  command: string;
}

/** In a plain string, backticks mark code. Anything from a document or a reply goes in a Value. */
export type Cell = string | Value | Dash;
export type Prose = Cell | Cell[];

export interface Figure {
  label: string;
  value: Value | Dash;
}

interface Headed {
  title: string;
  description?: Prose;
  /** The runs, corpus and date that the block's figures come from. */
  source?: Prose;
}

export interface TableBlock extends Headed {
  kind: "table";
  /** A `figure` column is aligned right and sorted as numbers. */
  columns: (string | { figure: string })[];
  rows: Prose[][];
  /** Sorted, searched and paged in the browser. */
  browse?: boolean;
  /** Stands in for a table with no rows. */
  empty?: Prose;
}

export type Unit = "percent" | "dollars" | "tokens" | "seconds";

export interface Bar {
  label: string;
  /** One for each series; they are stacked. What was not measured gets no bar. */
  values: number[];
  interval?: [low: number, high: number];
  text: string;
  hatched?: boolean;
}

export interface ChartBlock extends Headed {
  kind: "chart";
  axis: string;
  unit: Unit;
  series: string[];
  bars: Bar[];
}

export interface Tile extends Figure {
  number: number;
  title: string;
  href: string;
}

export interface Station {
  title: string;
  does: string;
  href: string;
  /** What was recorded here. A tone of `warn` or `bad` marks a failure. */
  marks: Figure[];
}

export interface Option {
  value: string;
  label: string;
}

export interface Picker {
  kind: "picker";
  title: string;
  /** The page that receives the fields as its query. */
  href: string;
  /** Sent with them, unseen. */
  kept: Record<string, string | undefined>;
  fields: { name: string; label: string; options: Option[]; chosen?: string }[];
  submit: string;
}

/** Where the reader can act, for those whose role allows it. */
export type Control =
  | { kind: "watch-run"; id: string; underWay: boolean; done: number; total: number; cause: string | null }
  | { kind: "save-corpus"; reviewed: number }
  | {
      kind: "assumptions";
      figures: { name: string; label: string; hint: string; shown: string; isOwn: boolean; from: string }[];
    };

export type Block =
  | TableBlock
  | ChartBlock
  | Picker
  | Control
  | { kind: "figures"; figures: Figure[]; source?: Prose }
  | (Headed & { kind: "pairs"; pairs: [label: string, value: Prose][] })
  | (Headed & { kind: "list"; items: Prose[] })
  | { kind: "notice"; tone: Tone; title: string; text: Prose }
  | (Headed & { kind: "text"; text: string; form: "document" | "diff" | "commands" })
  | (Headed & { kind: "call"; call: Call; failure: string | null })
  | { kind: "beside"; sides: Block[][] }
  | { kind: "tabs"; label: string; tabs: { label: string; href: string; current: boolean }[] }
  | { kind: "tiles"; groups: { question: string; tiles: Tile[] }[] }
  | (Headed & { kind: "stations"; stations: Station[] })
  | (Headed & { kind: "picture"; href: string; width: number; height: number })
  | { kind: "calculator"; bases: [Basis, ...Basis[]]; documents: number; source: Prose };

/** What a page opens with: one figure, and a sentence on it. */
export interface Lead extends Figure {
  sentence: Prose;
  source?: Prose;
}

export interface ReportPage {
  title: string;
  description?: string;
  /** The pages above this one, below the overview. */
  trail?: Value[];
  lead?: Lead;
  blocks: Block[];
  /** What the page does not show. */
  limits?: Prose[];
}
