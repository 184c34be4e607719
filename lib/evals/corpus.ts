// A corpus as the report describes it: where it came from, what it holds, and what the label gate found.
import { z } from "zod";
import { instantSchema } from "@/lib/core/calendar";
import { percentile } from "@/lib/core/statistics";
import { type Bench, countBy } from "./bench";
import { codeIn, isScored } from "./key";

/** In the order of their worth as evidence. */
export const SHIPPED_CORPORA = [
  {
    name: "frozen-2",
    provenance:
      "Invented and model-labelled. Written without sight of the readers or the prompts, which were never tuned to it, so it gives the headline figure.",
  },
  {
    name: "frozen",
    provenance:
      "Invented and model-labelled without sight of the readers. Nothing was tuned to it, but it is small, and its totals had been seen when the prompts were written.",
  },
  {
    name: "independent",
    provenance:
      "Invented and model-labelled, in wording independent of the generator's. The rules reader was developed against it.",
  },
  {
    name: "sample",
    provenance:
      "Generated from a seed, with its key derived from the planted facts. The rules reader was developed against it.",
  },
] as const;

const countsSchema = z.record(z.string(), z.int());

const profileSchema = z.object({
  documents: z.int(),
  /** The lines of its key. Zero means that there is nothing to score against. */
  keyed: z.int(),
  characters: z.object({ least: z.int(), median: z.int(), most: z.int() }),
  /** Documents by the extension of their file. */
  formats: countsSchema,
  groups: countsSchema,
  kinds: countsSchema,
  codes: countsSchema,
});

export const corpusBodySchema = profileSchema.extend({
  name: z.string(),
  shipped: z.boolean(),
  addedAt: instantSchema,
  /**
   * `cases` had their key derived again, which needs a key with `facts`; any other key is only inspected.
   * No paid run starts while there are faults. Null for a large corpus, until its first paid run is planned.
   */
  gate: z.object({ cases: z.int(), faults: z.array(z.string()) }).nullable(),
  /** Null for a corpus with no ledger. */
  ledgerRows: z.int().nullable(),
  refused: z.array(z.object({ where: z.string(), cause: z.string() })),
  warnings: z.array(z.string()),
});

export type Corpus = z.infer<typeof corpusBodySchema> & { id: number; desk: string; digest: string; keyDigest: string };

export function profileOf(bench: Bench): z.infer<typeof profileSchema> {
  const keys = bench.keys.filter(isScored);
  const sizes = bench.cases.map(({ document }) => document.text.length);
  const size = (percent: number) => percentile(sizes, percent) ?? 0;
  return {
    documents: bench.cases.length,
    keyed: keys.length,
    characters: { least: size(0), median: size(50), most: size(100) },
    formats: countBy(bench.cases, ({ document }) => /\.(\w+)$/.exec(document.name)?.[1]?.toLowerCase() ?? "text"),
    groups: countBy(keys, ({ group }) => group),
    kinds: countBy(keys, ({ kind }) => kind),
    codes: countBy(keys, ({ expect }) => codeIn(expect, bench.measures.codeField) ?? "none"),
  };
}

/** A user's own keyed work comes before anything invented, and a corpus with no key last. The newer leads among equals. */
export function byWorth(corpora: Corpus[]): Corpus[] {
  const rank = ({ shipped, keyed, name }: Corpus) => {
    if (keyed === 0) return SHIPPED_CORPORA.length;
    return shipped ? SHIPPED_CORPORA.findIndex((each) => each.name === name) : -1;
  };
  return corpora.toSorted((a, b) => rank(a) - rank(b) || b.id - a.id);
}
