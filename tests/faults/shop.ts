// A shop with many paying alerts, and a view into its store from outside.
import path from "node:path";
import Database from "better-sqlite3";
import { charge, entry, LEDGER_HEADER } from "../support/dispute-desk";

const last4Of = (place) => String(1000 + place);

export function shopFiles(count) {
  const places = Array.from({ length: count }, (_, place) => place);
  return {
    ids: places.map((place) => `PA-${place}`),
    ledger: [LEDGER_HEADER, ...places.map((place) => charge({ id: `TX-${place}`, last4: last4Of(place) }))].join("\n"),
    alerts: [
      "alert_id,network,issued_at,card_last4,transaction_date,transaction_amount,currency",
      ...places.map((place) => `PA-${place},SENTINEL,2026-03-09T10:00:00Z,${last4Of(place)},2026-03-09,200.00,USD`),
    ].join("\n"),
  };
}

/** Its first row is a charge on card 0417 and its last that charge's refund, so half of it would pay twice. */
export function bigLedger(rows) {
  const filler = Array.from({ length: rows }, (_, place) =>
    charge({ id: `BIG-${place}`, last4: "9999", at: "2026-01-05T10:00:00Z" }),
  );
  return [
    LEDGER_HEADER,
    charge({ id: "TX-FIRST" }),
    ...filler,
    entry("refund", "R1", "2026-03-10T00:00:00Z", "200.00", "TX-FIRST"),
    "",
  ].join("\n");
}

export const AT = ["--at", "2026-03-09T12:00:00Z"];

export async function openShop(server, count) {
  const { ids, ledger, alerts } = shopFiles(count);
  await server.run("import", "ledger", server.file("ledger.csv", ledger));
  await server.run("work", "alerts", server.file("alerts.csv", alerts), ...AT);
  return ids;
}

export const confirmAs = (client, id) => client.act("queue/confirm", { desk: "alerts", id, version: 1, search: "" });

export function ask(home, sql) {
  const sqlite = new Database(path.join(home, "tieout.db"), { timeout: 30_000 });
  try {
    return sqlite.prepare(sql).pluck().all();
  } finally {
    sqlite.close();
  }
}

/** The records that are confirmed, that have a confirm in their history, and that have a payment: one list three times over. */
export function confirmsIn(home) {
  return {
    confirmed: ask(home, "select key from records where status = 'confirmed' order by key"),
    logged: ask(
      home,
      "select key from events join records on records.id = record_id where kind = 'confirmed' order by key",
    ),
    paid: ask(home, "select key from payments join records on records.id = record_id order by key"),
  };
}

export const allAre = (ids) => ({ confirmed: ids.toSorted(), logged: ids.toSorted(), paid: ids.toSorted() });
