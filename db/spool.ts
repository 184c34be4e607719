// A list that may not fit in memory. SQLite keeps it in a nameless file, which goes when it is closed or its process ends.
import Database from "better-sqlite3";
import type { z } from "zod";

export class Spool<Item> {
  private readonly sqlite = new Database("").exec("pragma cache_size = -2000; create table items (body text); begin");
  private readonly insert = this.sqlite.prepare("insert into items values (?)");

  constructor(private readonly schema: z.ZodType<Item>) {}

  add(item: Item): void {
    this.insert.run(JSON.stringify(item));
  }

  /** In the order in which they were added. */
  *items(): Generator<Item> {
    const at = this.sqlite.prepare<[number], string>("select body from items where rowid = ?").pluck();
    for (let place = 1, body = at.get(place); body !== undefined; body = at.get(++place))
      yield this.schema.parse(JSON.parse(body));
  }

  close(): void {
    this.sqlite.close();
  }
}
