// What must hold whatever was killed. Each check gives the faults that it finds.
import path from "node:path";
import { z } from "zod";
import type { Look } from "./look";
import type { Processes } from "./processes";
import { type Batch, CHARGED, type World } from "./world";

/** Whole or absent, and as it was acknowledged. */
export function checkBatches(look: Look, batches: Batch[]): string[] {
  return batches.flatMap((batch) => {
    const share = look.shareOf(batch);
    const allowed = { in: [1], out: [0], open: [0, 1] }[batch.state];
    return allowed.includes(share)
      ? []
      : `${Math.round(100 * share)} % of ${batch.prefix} is seen, and it is ${batch.state}.`;
  });
}

export function checkPayments(look: Look): string[] {
  const overpaid = look.texts(
    "select charge_id from payments where released_by is null group by charge_id having sum(amount) > ?",
    CHARGED,
  );
  return overpaid.map((charge) => `More is committed on ${charge} than was charged.`);
}

export function checkActs(look: Look, acts: World["acts"]): string[] {
  const logged = new Set(
    look.texts(
      "select actor || ' ' || kind || ' ' || key from events join records on records.id = record_id where actor like 'Soak-%'",
    ),
  );
  const lost = acts.map(({ actor, kind, id }) => `${actor} ${kind} ${id}`).filter((act) => !logged.has(act));
  // A record has its act's status for as long as nothing has followed that act.
  const halfDone = look.texts(
    `select key from records join events on events.id = (select max(id) from events where record_id = records.id)
     where kind in ('confirmed', 'resolved') and (status <> kind or settled_by <> actor)
     union select key from records left join payments on record_id = records.id
     where status = 'confirmed' and json_extract(outcome, '$.listing.pays') is not null and record_id is null`,
  );
  return [
    ...lost.map((act) => `The history lacks: ${act}.`),
    ...halfDone.map((id) => `The act on ${id} is half done.`),
  ];
}

export function checkStore(look: Look): string[] {
  const miscounted = look.texts(
    `select desk || ' ' || status from record_counts counts where count <> (select count(*) from records
     where (workspace_id, desk, status) = (counts.workspace_id, counts.desk, counts.status))`,
  );
  const damage = look.texts("pragma integrity_check").filter((line) => line !== "ok");
  return [...damage, ...miscounted.map((list) => `The count of ${list} is wrong.`)];
}

export const closingsIn = (look: Look) =>
  look.ask(z.tuple([z.string(), z.string(), z.string()]), "select desk, month, fingerprint from closings");

/** Every closing in the store, acknowledged or not, gives a pack that verifies. */
export async function checkClosings(held: ReturnType<typeof closingsIn>, world: World, processes: Processes) {
  const faults = world.closed
    .filter((one) => !held.some(([, , fingerprint]) => fingerprint === one.fingerprint))
    .map(({ desk, month }) => `The closing of ${desk} ${month} is lost.`);
  for (const [desk, month, fingerprint] of held) {
    const pack = path.join(world.folder, `${desk}-${month}.zip`);
    for (const words of [
      ["close", desk, "--month", month, "--out", pack],
      ["verify", pack, "--fingerprint", fingerprint],
    ]) {
      const { status, stderr } = await processes.run(words, true);
      if (status !== 0) faults.push(`${words[0]} of ${desk} ${month}: ${stderr}`);
    }
  }
  return faults;
}
