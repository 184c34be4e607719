// The import's baseline: papaparse into SQLite, with the product's own indexes and cache, one commit, and no checks.
import { createReadStream } from "node:fs";
import Database from "better-sqlite3";
import Papa from "papaparse";

const [file = "", store = "", only] = process.argv.slice(2);
const sqlite = new Database(store);
sqlite.exec(`
  pragma journal_mode = WAL; pragma synchronous = FULL; pragma cache_size = -100000;
  create table ledger (kind, id, posted_at, day, amount, currency, card_last4, descriptor, cardholder_name, payment_ref);
  create unique index by_id on ledger (id, kind)`);
if (only !== "one-index")
  sqlite.exec(`
  create index by_payment on ledger (payment_ref) where payment_ref is not null;
  create index by_card on ledger (day, card_last4) where card_last4 is not null;
  create index by_amount on ledger (day, amount)`);
sqlite.exec("begin");
const insert = sqlite.prepare("insert into ledger values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
Papa.parse(createReadStream(file, "utf8"), {
  skipEmptyLines: true,
  /** @param {{ data: string[][] }} chunk */
  chunk({ data }) {
    for (const [kind, id, posted = "", amount, currency, last4, descriptor, name, payment] of data) {
      const at = Date.parse(posted);
      const cents = Math.round(Number(amount) * 100);
      insert.run(
        kind,
        id,
        at,
        Math.floor(at / 86_400_000),
        cents,
        currency,
        last4 || null,
        descriptor,
        name,
        payment || null,
      );
    }
  },
  complete: () => sqlite.exec("commit").close(),
});
