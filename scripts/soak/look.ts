// The store as the soak sees it from outside, at one moment. Lists go through the product's own queries.
import path from "node:path";
import { z } from "zod";
import { storedRows } from "@/db/ledger";
import { countListed, listedIds } from "@/db/queue";
import { recordById } from "@/db/records";
import { openStore, type Store } from "@/db/store";
import { workspaceNamed } from "@/db/workspaces";
import type { Batch, DeskName } from "./world";

export class Look {
  private readonly workspaceId: number;

  constructor(private readonly store: Store) {
    this.workspaceId = workspaceNamed(store, "default")?.id ?? 0;
  }

  ask<Row>(schema: z.ZodType<Row>, query: string, ...values: unknown[]): Row[] {
    return z.array(schema).parse(this.store.sqlite.prepare(query).raw().all(values));
  }

  texts = (query: string, ...values: unknown[]) =>
    this.ask(z.tuple([z.coerce.string()]), query, ...values).map(([text]) => text);

  /** How much of a batch the queue lists or the engine finds: 0 for none, 1 for all. */
  shareOf({ target: desk, prefix, size }: Batch): number {
    const { store, workspaceId } = this;
    if (desk !== "ledger") return countListed(store, { workspaceId, desk, now: Date.now(), search: prefix }) / size;
    const places = Array.from({ length: 21 }, (_, nth) => Math.round((nth * (size - 1)) / 20));
    const rows = storedRows(store, workspaceId);
    return places.filter((place) => rows.byKey("id", `${prefix}${place}`).length > 0).length / places.length;
  }

  importOf({ file }: Batch): string | undefined {
    return this.texts(
      "select id from imports where state = 'published' and instr(summary, ?)",
      `${path.basename(file)}"`,
    )[0];
  }

  oldestOpen(desk: DeskName, most: number) {
    const { store, workspaceId } = this;
    return (["waiting", "flagged"] as const)
      .flatMap((status) =>
        listedIds(store, { workspaceId, desk, now: Date.now(), status }, { sort: "arrival", descending: false }, most),
      )
      .slice(0, most)
      .map((id) => recordById(store, id))
      .map(({ key, version, code, attention, mark }) => ({
        ...{ id: key, version, isClean: mark === "clean" },
        canConfirm: code !== null && attention !== "review",
      }));
  }

  recordNamed(id: string) {
    const query =
      "select desk, version from records where workspace_id = ? and desk in ('alerts', 'cash', 'drop') and key = ?";
    const [[desk, version] = []] = this.ask(z.tuple([z.string(), z.int()]), query, this.workspaceId, id);
    return desk === undefined ? null : { desk, id, version };
  }

  settledMonths(desk: DeskName): string[] {
    return this.texts(
      `select month from records where workspace_id = ? and desk = ? and month is not null group by month
       having sum(status in ('waiting', 'flagged')) = 0 and sum(status in ('confirmed', 'resolved')) > 0`,
      this.workspaceId,
      desk,
    );
  }
}

/** It opens the store afresh, so that no connection of the soak's own spares a process its recovery. */
export function looking<Seen>(home: string, see: (look: Look) => Seen): Seen {
  const store = openStore(home);
  try {
    return store.read(() => see(new Look(store)));
  } finally {
    store.sqlite.close();
  }
}
