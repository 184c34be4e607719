// Keeps the figures that price a desk's month, and times people's work from the queue.
import type { z } from "zod";
import { assumptionsBody, putAssumptions } from "@/db/assumptions";
import { latestSettled } from "@/db/report";
import { MINUTE } from "@/lib/core/calendar";
import { groupBy } from "@/lib/core/collections";
import { sum } from "@/lib/core/statistics";
import { ASSUMPTIONS, type Given, givenSchema, type Timed, type typedSchema } from "@/lib/report/assumptions";
import { type Context, deskKey } from "../context";
import { appendEvent } from "../records/events";

const MOST_TIMED = 2000;
const FEWEST_TIMED = 20;
/** A longer gap between two of a person's records is taken for a break. */
const LONGEST_GAP = 20 * MINUTE;

export function givenAssumptions(context: Context, desk: string): Given {
  return givenSchema.parse(JSON.parse(assumptionsBody(context.store, deskKey(context, desk)) ?? "{}"));
}

export function saveAssumptions(context: Context, desk: string, typed: z.output<typeof typedSchema>): void {
  context.store.write(() => {
    const given = givenAssumptions(context, desk);
    const changed = typed.filter(([name, value]) => value !== (given[name] ?? null));
    if (changed.length === 0) return;
    const show = (value?: number | null) => String(value ?? "not set");
    const changes = changed.map(([name, value]) => ({
      label: ASSUMPTIONS[name].label,
      before: show(given[name]),
      after: show(value),
    }));
    for (const [name, value] of changed) given[name] = value ?? undefined;
    putAssumptions(context.store, deskKey(context, desk), JSON.stringify(given));
    appendEvent(context, { kind: "assumptions", desk, summary: "Changed the report's figures.", data: { changes } });
  });
}

/** A record took the time since the same person settled the one before it. */
export function timedWork(context: Context, desk: string): Timed {
  const settled = latestSettled(context.store, deskKey(context, desk), MOST_TIMED);
  const gaps = [...groupBy(settled, ({ by }) => by).values()].flatMap((own) =>
    own.flatMap(({ at, inBulk, wasRead }, place) => {
      const gap = at - (own[place + 1]?.at ?? -Infinity);
      return inBulk || gap > LONGEST_GAP ? [] : [{ gap, wasRead }];
    }),
  );
  const mean = (read: boolean) => {
    const times = gaps.flatMap(({ gap, wasRead }) => (wasRead === read ? gap : []));
    const minutes = Math.round((100 * sum(times)) / times.length / MINUTE) / 100;
    return times.length < FEWEST_TIMED ? undefined : { minutes, records: times.length };
  };
  return { minutesSure: mean(false), minutesUnsure: mean(true) };
}
