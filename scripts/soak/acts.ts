// What the soak's people and feeds do. An act counts as acknowledged only once its whole answer has come.
import { readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { looking, type Look } from "./look";
import type { Ended, Processes } from "./processes";
import { type Batch, DESKS, type DeskName, type World } from "./world";

const manifestSchema = z.object({
  node: z.record(z.string(), z.object({ exportedName: z.string(), filename: z.string() })),
});
const MOST_IN_BULK = 50;

export class Acts {
  /** How often each kind of act ended in each way. */
  readonly tally = new Map<string, number>();
  readonly surprises: string[] = [];
  private readonly actions = manifestSchema.parse(
    JSON.parse(readFileSync(".next/server/server-reference-manifest.json", "utf8")),
  ).node;
  private signed = 0;

  constructor(
    private readonly world: World,
    private readonly processes: Processes,
    private readonly token: string,
  ) {}

  private count(name: string, by = 1): void {
    this.tally.set(name, (this.tally.get(name) ?? 0) + by);
  }

  private look<Seen>(see: (look: Look) => Seen): Seen {
    return looking(this.processes.home, see);
  }

  private async command(kind: string, words: string[]): Promise<Ended> {
    const ended = await this.processes.run(words);
    if (ended.status === 0) this.count(kind);
    else if (ended.status === 3 && ended.stderr.includes("disk")) this.count("full disks met");
    else if (ended.status !== null && ended.status !== 1) this.surprises.push(`${words.join(" ")}: ${ended.stderr}`);
    return ended;
  }

  /** Null when no whole answer came. */
  private async post(address: string, headers: Record<string, string>, body: string) {
    const origin = await this.processes.serving();
    if (origin === null) return null;
    const answer = await fetch(origin + address, { method: "POST", headers: { ...headers, origin }, body })
      .then(async (response) => ({ status: response.status, text: await response.text() }))
      .catch(() => null);
    if (answer?.text.includes("disk")) this.count("full disks met");
    return answer;
  }

  /** Gives the name that it was signed with, and the answer; null unless it was acknowledged. */
  private async act(name: string, input: object): Promise<{ actor: string; text: string } | null> {
    const isIt = ({ exportedName, filename }: (typeof this.actions)[string]) =>
      exportedName === name && filename.endsWith("actions/queue.ts");
    const [id = ""] = Object.entries(this.actions).find(([, action]) => isIt(action)) ?? [];
    const actor = `Soak-${++this.signed}`;
    const headers = { "next-action": id, cookie: `tieout-name=${actor}` };
    const answer = await this.post(
      "/default/alerts/queue/1",
      headers,
      JSON.stringify(["default", { search: "", ...input }]),
    );
    return answer && answer.status < 400 && !answer.text.includes('"ok":false') ? { actor, text: answer.text } : null;
  }

  private async on(batch: Batch, after: Batch["state"], work: () => Promise<boolean>): Promise<void> {
    Object.assign(batch, { state: "open", isBusy: true, turn: batch.turn + 1 });
    const isAcknowledged = await work();
    Object.assign(batch, { state: isAcknowledged ? after : "open", isBusy: false, turn: batch.turn + 1 });
  }

  /** A new batch, or as its sender would, one again that got no answer. */
  async send(): Promise<void> {
    const { random, batches } = this.world;
    const unanswered = batches.find(({ state, isBusy }) => state === "open" && !isBusy);
    const batch = unanswered ?? this.world.newBatch(random.pick(["ledger", "ledger", "alerts", ...DESKS] as const));
    const { target, file } = batch;
    const isDelivered = random.fraction() < 0.4;
    await this.on(batch, "in", async () => {
      const words = target === "ledger" ? ["import", "ledger", file] : ["work", target, file, "--json"];
      if (!isDelivered) return (await this.command("imports", words)).status === 0;
      const address = `/api/v1/${target === "ledger" ? target : `${target}/documents`}?name=${path.basename(file)}`;
      const answer = await this.post(address, { authorization: `Bearer ${this.token}` }, readFileSync(file, "utf8"));
      if (answer?.status === 200) this.count("deliveries");
      return answer?.status === 200;
    });
  }

  /** Only a batch that one import alone brought, since any other would keep it. */
  async undoImport(): Promise<void> {
    const held = this.world.batches.slice(-12).filter(({ state, turn }) => state === "in" && turn === 2);
    if (held.length === 0) return;
    const batch = this.world.random.pick(held);
    const id = String(this.look((look) => look.importOf(batch)));
    await this.on(
      batch,
      "out",
      async () => (await this.command("imports undone", ["import", "undo", id])).status === 0,
    );
  }

  /** The oldest month first, so that it can be closed. Now and then a person tries to pay a charge in full again. */
  async settle(): Promise<void> {
    const { random, acts } = this.world;
    const desk = random.pick(DESKS);
    const open = this.look((look) => look.oldestOpen(desk, MOST_IN_BULK));
    for (const { id, version, canConfirm } of random.shuffle(open).slice(0, 12)) {
      const pays = desk === "alerts" && random.fraction() < 0.3;
      const code = pays ? "REFUND_NOW" : { alerts: "NO_MATCH", cash: "TRUE-DIFFERENCE", drop: "RECONCILED" }[desk];
      const [name, kind] = canConfirm && !pays ? ["confirm", "confirmed"] : ["resolve", "resolved"];
      const done = await this.act(name, { desk, id, version, code, amount: "200.00", note: "Looked." });
      if (!done) continue;
      acts.push({ actor: done.actor, kind, id });
      this.count("records settled");
    }
    const clean = open.filter(({ isClean }) => isClean).map(({ id, version }) => ({ id, version }));
    const done = clean.length > 0 ? await this.act("confirmSelected", { desk, records: clean }) : null;
    const confirmed = z
      .array(z.string())
      .parse(JSON.parse(/"confirmed":(\[[^\]]*\])/.exec(done?.text ?? "")?.[1] ?? "[]"));
    for (const id of confirmed) acts.push({ actor: done?.actor ?? "", kind: "confirmed", id });
    this.count("records settled", confirmed.length);
  }

  async undoAct(): Promise<void> {
    const { random, acts } = this.world;
    if (acts.length === 0) return;
    const { id } = random.pick(acts.slice(-200));
    const seen = this.look((look) => look.recordNamed(id));
    const done = seen && (await this.act("undo", { ...seen, notPaid: true }));
    if (!done) return;
    acts.push({ actor: done.actor, kind: "undone", id });
    this.count("acts undone");
  }

  async close(): Promise<void> {
    const { random, closed, folder, month: current } = this.world;
    const desk: DeskName = random.pick(DESKS);
    const isClosed = (month: string) => closed.some((one) => one.desk === desk && one.month === month);
    const month = this.look((look) => look.settledMonths(desk)).find((one) => one < current && !isClosed(one));
    if (!month) return;
    const out = path.join(folder, `${desk}-${month}.zip`);
    const { status, stdout } = await this.command("closings", ["close", desk, "--month", month, "--out", out]);
    if (status === 0) closed.push({ desk, month, fingerprint: stdout.replace("Fingerprint:", "").trim() });
  }
}
