// Corpora and their cases: stored once for each content.
import { and, asc, eq } from "drizzle-orm";
import { corpora, corpusCases } from "./schema/evals";
import { prepared, slot, type Store } from "./store";
import type { DeskKey } from "./workspaces";

export type CorpusRow = Omit<typeof corpora.$inferSelect, "books" | "workspaceId">;
export type CorpusCaseRow = Omit<typeof corpusCases.$inferSelect, "corpusId" | "place">;

const { id, desk, digest, keyDigest, body } = corpora;
const ofCorpus = () => eq(corpusCases.corpusId, slot("corpusId"));

const queries = prepared((db) => ({
  all: db
    .select({ id, desk, digest, keyDigest, body })
    .from(corpora)
    .where(and(eq(corpora.workspaceId, slot("workspaceId")), eq(desk, slot("desk"))))
    .orderBy(asc(id))
    .prepare(),
  insertCase: db
    .insert(corpusCases)
    .values({
      corpusId: slot("corpusId"),
      place: slot("place"),
      caseId: slot("caseId"),
      document: slot("document"),
      key: slot("key"),
    })
    .prepare(),
  oneCase: db
    .select()
    .from(corpusCases)
    .where(and(ofCorpus(), eq(corpusCases.caseId, slot("caseId"))))
    .prepare(),
}));

/** Oldest first. */
export function corpusRows(store: Store, key: DeskKey): CorpusRow[] {
  return queries(store).all.all({ ...key });
}

/** Inside a write. */
export function insertCorpus(store: Store, row: typeof corpora.$inferInsert, cases: CorpusCaseRow[]): number {
  const corpusId = Number(store.db.insert(corpora).values(row).run().lastInsertRowid);
  const { insertCase } = queries(store);
  cases.forEach((each, place) => insertCase.run({ ...each, corpusId, place }));
  return corpusId;
}

export function updateCorpusBody(store: Store, corpusId: number, text: string): void {
  store.db.update(corpora).set({ body: text }).where(eq(id, corpusId)).run();
}

export function corpusBooks(store: Store, corpusId: number): string {
  const row = store.db.select({ books: corpora.books }).from(corpora).where(eq(id, corpusId)).get();
  if (!row) throw new Error(`The store has no corpus ${corpusId}.`);
  return row.books;
}

export function corpusCaseRows(store: Store, corpusId: number, { offset = 0, limit = 1e9 } = {}): CorpusCaseRow[] {
  const all = store.db.select().from(corpusCases).where(eq(corpusCases.corpusId, corpusId));
  return all.orderBy(asc(corpusCases.place)).limit(limit).offset(offset).all();
}

export function corpusCaseRow(store: Store, corpusId: number, caseId: string): CorpusCaseRow | undefined {
  return queries(store).oneCase.get({ corpusId, caseId });
}
