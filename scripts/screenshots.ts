// Photographs the built product's sample workspace, for step 3 of each report and for the guides.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { chromium, type Page } from "@playwright/test";
import { deskPath, recordPath } from "@/components/shell/paths";
import type { Desk } from "@/lib/desks/desk";
import { DESKS } from "@/lib/desks/registry";
import { showDate } from "@/lib/report/cells";
import { shownFailures } from "@/lib/report/failures";
import { PICTURE_SIZE, type Pictures } from "@/lib/report/pictures";
import { type Context, contextOf, packagePath, sharedStore } from "@/lib/workflow/context";
import { queuePage, queueQuerySchema } from "@/lib/workflow/records/queue";
import { confirmInBulk } from "@/lib/workflow/records/review";
import { deskReport } from "@/lib/workflow/report/open";
import { PICTURE_LIST, picturePath } from "@/lib/workflow/report/shipped";
import { fillSample, fillSampleRuns } from "@/lib/workflow/sample";
import { ensureWorkspace, SAMPLE_WORKSPACE } from "@/lib/workflow/workspaces";
import { findChromium } from "@/tests/e2e/support/chromium.mjs";
import { Tieout } from "@/tests/e2e/support/server";

const QUALITY = 80;
/** Charts are drawn a moment after their script has loaded. */
const SETTLE_MS = 600;
/** Each guide shows a record, the month and this page. */
const GUIDE_PAGES: Record<string, string> = { alerts: "to-refund", cash: "tellers", drop: "day" };

const guidePath = (file: string) => packagePath("docs", "pictures", file);

type Shot = Omit<Pictures["pictures"][number], "desk" | "file"> & { name: string; href: string };

function shotsOf(context: Context, desk: Desk): Shot[] {
  const { rows } = queuePage(context, desk.name, queueQuerySchema.parse({}));
  const record =
    rows.find(({ mark, listing }) => listing.pays && mark === "clean") ??
    rows.find(({ mark }) => mark !== "unsure" && mark !== "review");
  if (!record) throw new Error(`The ${desk.name} queue of the sample workspace has no record to show.`);
  const failures = shownFailures(deskReport(context, desk.name));
  if (failures.length === 0) throw new Error(`No run of the ${desk.name} desk has a failure to show.`);
  return [
    {
      name: "queue",
      shows: "success",
      title: "The queue",
      caption: `Every ${desk.words.document} is already read and decided. What needs a person most comes first.`,
      href: deskPath(SAMPLE_WORKSPACE, desk.name),
    },
    {
      name: "record",
      shows: "success",
      title: "One record",
      caption: `${record.id}, with what was read marked in the document. ${record.why}`,
      href: recordPath(SAMPLE_WORKSPACE, desk.name, record.id),
    },
    ...failures.map((failure, at): Shot => ({ ...failure, name: `failure-${at + 1}`, shows: "failure" })),
  ];
}

async function photograph(page: Page, href: string): Promise<Buffer> {
  const response = await page.goto(href, { waitUntil: "networkidle", timeout: 120_000 });
  if (!response?.ok()) throw new Error(`${href} answered ${response?.status()}.`);
  await page.waitForTimeout(SETTLE_MS);
  return page.screenshot({ type: "webp", quality: QUALITY });
}

/** A morning's work, so that the later pages have something on them. */
function confirmClean(context: Context, desk: string): void {
  const { rows } = queuePage(context, desk, queueQuerySchema.parse({ mark: "clean" }));
  confirmInBulk(
    context,
    desk,
    rows.filter(({ bulk }) => bulk),
  );
}

const tieout = new Tieout();
process.env.TIEOUT_HOME = tieout.home;
const store = sharedStore();
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const context = contextOf(store, ensureWorkspace(store, SAMPLE_WORKSPACE), "");
  await fillSample(store, context.workspace);
  await fillSampleRuns(context);
  await tieout.start();
  const page = await browser.newPage({ baseURL: tieout.url, viewport: PICTURE_SIZE, colorScheme: "light" });
  const files = new Map<string, Buffer | string>();
  const pictures: Pictures["pictures"] = [];

  for (const desk of DESKS) {
    for (const { name, href, ...shot } of shotsOf(context, desk)) {
      const [file, picture] = [`${desk.name}-${name}.webp`, await photograph(page, href)];
      files.set(picturePath(file), picture);
      pictures.push({ desk: desk.name, file, ...shot });
      if (name === "record") files.set(guidePath(file), picture);
    }
  }

  for (const { name: desk } of DESKS) {
    confirmClean({ ...context, actor: "Analyst" }, desk);
    for (const name of [GUIDE_PAGES[desk], "month"])
      files.set(guidePath(`${desk}-${name}.webp`), await photograph(page, deskPath(SAMPLE_WORKSPACE, desk, name)));
  }

  // Nothing is replaced until every picture has been taken.
  const list = picturePath(PICTURE_LIST);
  files.set(list, `${JSON.stringify({ takenOn: showDate(Date.now()), pictures } satisfies Pictures, null, 2)}\n`);
  for (const folder of [path.dirname(list), guidePath("")]) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
  }
  for (const [file, content] of files) writeFileSync(file, content);
  console.log(`Wrote ${files.size - 1} pictures to ${path.dirname(list)} and ${guidePath("")}.`);
} finally {
  await browser.close();
  store.sqlite.close();
  await tieout.remove();
}
