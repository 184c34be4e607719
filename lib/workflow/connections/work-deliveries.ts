// Works a source's stored deliveries through the same intake as an upload. After a kill it is safe to do again.
import type { ConnectionRow } from "@/db/connections";
import {
  deleteDelivery,
  deliveriesLike,
  type DeliveryRow,
  dismissRefusedVersions,
  highestRank,
  latestDelivery,
  updateDeliveries,
  waitingDeliveries,
} from "@/db/deliveries";
import { filesSchema, settingsOf } from "@/lib/connections/settings";
import type { Session } from "@/lib/connections/sources/source";
import { groupBy } from "@/lib/core/collections";
import { InputError, UsageError } from "@/lib/core/problem";
import { refusalOf } from "@/lib/intake/refusals";
import type { Context } from "../context";
import { explainFailure, knownFailure } from "../failure";
import { LEDGER_DESK } from "../import/summary";
import type { Batch } from "../import/uploads/batch";
import { digestOfUpload, discardUploads, stageUpload, type Upload } from "../import/uploads/staging";
import { takeIn } from "../import/uploads/take-in";

const AT_ONCE = 100;
const MOST_ATTEMPTS = 5;
const MOST_CAUSES = 5;

export interface Tally {
  taken: number;
  refused: { where: string; cause: string }[];
}

const idsOf = (deliveries: DeliveryRow[]) => deliveries.map(({ id }) => id);

export class Intake {
  readonly tally: Tally = { taken: 0, refused: [] };

  constructor(
    private readonly context: Context,
    private readonly source: ConnectionRow,
    private readonly session?: Session,
  ) {}

  /** Those that wait now, so that a stream of new charges keeps no alert behind it. It throws at a fault that is not theirs. */
  async workAll(signal?: AbortSignal): Promise<void> {
    const upTo = latestDelivery(this.context.store, this.source.id, "waiting");
    while (!signal?.aborted) {
      const waiting = waitingDeliveries(this.context.store, this.source.id, upTo, AT_ONCE);
      const [first] = waiting;
      if (!first) return;
      if (first.attempts >= MOST_ATTEMPTS)
        this.refuse(
          first,
          "Its process ended each time that it was worked. It may need more memory than WORKER_MEMORY_MB allows.",
        );
      else if (first.body === null) await this.workFile(first);
      // One that has been tried before goes alone, in case it is what ended the process.
      else if (first.attempts > 0) await this.workPayloads([first]);
      else await this.workPayloads(waiting.filter(({ holds, attempts }) => holds === first.holds && attempts === 0));
    }
  }

  private stage(name: string, content: Blob): Promise<Upload> {
    return stageUpload(this.context, name, content.size, content.stream());
  }

  private refuse({ id, label }: DeliveryRow, cause: string): void {
    updateDeliveries(this.context.store, [id], { state: "refused", cause });
    this.tally.refused.push({ where: label, cause });
  }

  private finish(deliveries: DeliveryRow[]): void {
    const { store } = this.context;
    store.write(() => {
      updateDeliveries(store, idsOf(deliveries), { state: "done", body: null, cause: null });
      for (const one of deliveries) if (one.subject !== null) dismissRefusedVersions(store, one, one.subject);
    });
  }

  /** Gives why any of it was refused; null when all of it was taken. */
  private async takeIn(deliveries: DeliveryRow[], batch: Batch): Promise<string | null> {
    const { store } = this.context;
    const attempts = deliveries[0]?.attempts ?? 0;
    updateDeliveries(store, idsOf(deliveries), { attempts: attempts + 1 });
    try {
      const { ledger, documents } = await takeIn(this.context, batch);
      const causes = [ledger, documents]
        .flatMap((one) => one?.refused ?? [])
        .map(({ where, cause }) => {
          const place = where.replace(batch.uploads[0]?.name ?? "", "").replace(/^, /, "");
          return place ? `${place}: ${cause}` : cause;
        });
      const more = causes.length > MOST_CAUSES ? [`And ${causes.length - MOST_CAUSES} more.`] : [];
      return [...causes.slice(0, MOST_CAUSES), ...more].join("\n") || null;
    } catch (error) {
      if (knownFailure(error) === null && !(error instanceof UsageError)) return explainFailure(error);
      updateDeliveries(store, idsOf(deliveries), { attempts });
      throw error;
    }
  }

  /** Of several versions the latest goes first, and one that is older than any worked changes nothing. */
  private async workPayloads(all: DeliveryRow[]): Promise<void> {
    const { store, workspace } = this.context;
    const isOld = ({ subject, rank }: DeliveryRow) =>
      subject !== null && rank < highestRank(store, workspace.id, subject);
    updateDeliveries(store, idsOf(all.filter(isOld)), { state: "done", body: null });
    const versions = groupBy(
      all.filter((one) => !isOld(one)),
      ({ subject, id }) => subject ?? id,
    );
    const deliveries = [...versions.values()].flatMap((own) => own.sort((a, b) => b.rank - a.rank).slice(0, 1));
    const [first, second] = deliveries;
    if (!first) return;
    const holds = first.holds ?? "documents";
    const rows = () => JSON.stringify(deliveries.flatMap(({ body }) => JSON.parse(body ?? "")));
    const files = holds === "ledger" ? [{ subject: null, body: rows() }] : deliveries;
    const uploads: Upload[] = [];
    for (const { subject, body } of files) {
      const name = [this.source.name, subject].filter(Boolean).join(" ").replace(/[\\/]/g, " ");
      uploads.push({ ...(await this.stage(`${name}.json`, new Blob([body ?? ""]))), holds });
    }
    const cause = await this.takeIn(deliveries, { desk: LEDGER_DESK, uploads, choices: { decimalMark: "." } });
    if (cause === null) {
      this.finish(deliveries);
      this.tally.taken += deliveries.length;
    }
    // Of several, each is next tried by itself, which shows whose the fault is.
    else if (!second) this.refuse(first, cause);
  }

  private async workFile(delivery: DeliveryRow): Promise<void> {
    const { store } = this.context;
    let upload: Upload | undefined;
    try {
      const fetched = await this.session?.fetch?.(delivery.key);
      if (fetched === "replaced") return deleteDelivery(store, delivery.id);
      if (!fetched || fetched === "gone")
        throw new InputError("It is no longer where it was found. Put it back, or dismiss it.");
      upload = await this.stage(fetched.name ?? "", fetched.content);
      const digest = await digestOfUpload(this.context, upload);
      updateDeliveries(store, [delivery.id], { digest });
      const alike = deliveriesLike(store, delivery, digest).filter(({ subject }) => subject === delivery.subject);
      for (const { id } of alike.filter(({ state }) => state === "refused")) deleteDelivery(store, id);
      if (alike.some(({ state }) => state === "done" || state === "dismissed"))
        return updateDeliveries(store, [delivery.id], { state: "done" });
      if (fetched.refusal) throw new InputError(fetched.refusal);

      const { desk, ...choices } = settingsOf(filesSchema, this.source);
      const name = fetched.name ? upload.name : `mail-${digest.slice(0, 12)}.eml`;
      const cause = await this.takeIn([delivery], { desk, uploads: [{ ...upload, name }], choices, fromFeed: true });
      if (cause !== null) throw new InputError(cause);
      this.finish([delivery]);
      this.tally.taken++;
    } catch (error) {
      this.refuse(delivery, refusalOf(delivery.label, error).cause);
    } finally {
      if (upload) discardUploads(this.context, [upload]);
    }
  }
}
