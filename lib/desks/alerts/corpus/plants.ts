// The difficulties planted in the sample corpus. Each changes one thing about a clean alert or the books behind it.
import { DAY, HOUR, type Instant, MINUTE } from "@/lib/core/calendar";
import type { ChargeEntry } from "@/lib/core/ledger";
import type { Random } from "@/lib/core/random";
import type { AlertFacts } from "../facts";
import { descriptorOf, type Sale, someone, STORES } from "./merchant";

export type Shape = "email" | "portal" | "csv" | "phone";

/** One alert as it truly is, and the ledger's rows that bear on it. */
export interface Scene {
  id: string;
  kind: string;
  shape: Shape;
  network: "SENTINEL" | "AEGIS";
  windowHours: number;
  issuedAt: Instant;
  workedAt: Instant;
  sale: Sale;
  said: {
    name: string;
    charged: number;
    disputed: number;
    currency: string;
    descriptor: string;
    reason: AlertFacts["reason"];
  };
  /** The sale itself is among them, unless it is another merchant's. */
  rows: Sale[];
  entries: Omit<ChargeEntry, "id">[];
}

export interface Plant {
  kind: string;
  /** One alert is made in each. */
  shapes: Shape[];
  plant?(scene: Scene, tools: { random: Random; nth: number; sell: () => Sale }): void;
}

function enter(scene: Scene, kind: ChargeEntry["kind"], postedAt: Instant, amount = scene.sale.amount): void {
  scene.entries.push({ kind, postedAt, amount });
}

const beforeIssue = ({ sale }: Scene) => sale.postedAt + DAY + 3 * HOUR;
const wholeDollars = (minor: number) => Math.round(minor / 100) * 100;
const withoutVowels = (word: string) => word.toUpperCase().replace(/(?<=.)[AEIOU]/g, "");

function say(scene: Scene, amount: number): void {
  scene.said.charged = amount;
  scene.said.disputed = amount;
}

const MANGLINGS: ((store: Sale["store"]) => string)[] = [
  ({ number }) => `ALDR FNCH ${number}`,
  ({ town }) => `ALDERFINCH ${withoutVowels(town)}`,
  ({ town }) => `A&F ${town.toUpperCase().slice(0, 4)}`,
];

const EVERY_SHAPE: Shape[] = ["email", "portal", "csv", "phone"];

export const PLANTS: Plant[] = [
  { kind: "clean", shapes: [...EVERY_SHAPE, ...EVERY_SHAPE, ...EVERY_SHAPE, ...EVERY_SHAPE] },
  { kind: "fully-refunded", shapes: EVERY_SHAPE, plant: (scene) => enter(scene, "refund", beforeIssue(scene)) },
  {
    kind: "partly-refunded",
    shapes: ["email", "csv", "phone"],
    plant: (scene) => enter(scene, "refund", beforeIssue(scene), wholeDollars(scene.sale.amount * 0.3)),
  },
  { kind: "rounding-gap", shapes: ["portal"], plant: (scene) => say(scene, wholeDollars(scene.sale.amount + 50)) },
  {
    kind: "refund-before-working",
    shapes: ["email", "portal"],
    plant: (scene) => enter(scene, "refund", scene.workedAt - 25 * MINUTE),
  },
  {
    kind: "refund-after-working",
    shapes: ["email"],
    plant: (scene) => enter(scene, "refund", scene.workedAt + 3 * HOUR),
  },
  {
    kind: "window-closes-next-day",
    shapes: ["email"],
    plant: (scene) => void (scene.workedAt = scene.issuedAt + 23 * HOUR),
  },
  {
    kind: "expired",
    shapes: EVERY_SHAPE,
    plant: (scene, { nth }) =>
      void (scene.workedAt = scene.issuedAt + scene.windowHours * HOUR + (10 + nth * 240) * MINUTE),
  },
  {
    kind: "duplicate",
    shapes: EVERY_SHAPE,
    plant(scene, { nth }) {
      enter(scene, "alert", beforeIssue(scene), 0);
      if (nth % 2 === 0) enter(scene, "refund", beforeIssue(scene) + HOUR);
    },
  },
  {
    kind: "charged-back",
    shapes: ["email", "portal"],
    plant: (scene) => enter(scene, "chargeback", scene.issuedAt - 5 * HOUR),
  },
  {
    kind: "other-surname",
    shapes: EVERY_SHAPE,
    plant: (scene, { random }) => void (scene.said.name = someone(random, scene.sale.cardholderName)),
  },
  {
    kind: "twin-rows",
    shapes: ["email", "portal", "email", "csv", "phone", "portal", "phone"],
    plant(scene, { random, nth, sell }) {
      const store = random.pick(STORES.filter((other) => other !== scene.sale.store));
      const postedAt = scene.sale.postedAt + random.pick([-1, 1]) * random.integer(90, 20 * 60) * MINUTE;
      scene.rows.push({ ...scene.sale, id: sell().id, postedAt, store, descriptor: descriptorOf(store) });
      scene.said.descriptor = MANGLINGS[nth % MANGLINGS.length]?.(scene.sale.store) ?? "";
      // Where the right twin is already refunded, picking the wrong one pays twice.
      if (nth % 2 === 1) enter(scene, "refund", beforeIssue(scene));
    },
  },
  { kind: "decimal-slip", shapes: ["portal", "csv"], plant: (scene) => say(scene, scene.sale.amount * 10) },
  {
    kind: "foreign-currency",
    shapes: ["email", "portal"],
    plant: (scene, { nth }) => void (scene.said.currency = nth === 0 ? "EUR" : "CAD"),
  },
  {
    kind: "partial-in-sentence",
    shapes: ["phone", "phone"],
    plant: (scene) =>
      void Object.assign(scene.said, {
        disputed: wholeDollars(scene.sale.amount * 0.4) - 5,
        reason: "goods_not_received",
      }),
  },
  { kind: "date-in-words", shapes: ["phone"] },
  {
    kind: "not-ours",
    shapes: EVERY_SHAPE,
    plant(scene, { nth }) {
      scene.rows = [];
      if (nth % 2 === 0) scene.said.descriptor = "ALDERMAN FINE FOODS";
    },
  },
];
