// The dashboard's measures on a full store: the queue page, a confirm in a browser, and a confirm during an import.
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, type Page } from "@playwright/test";
import { counted } from "@/lib/core/words";
import { findChromium } from "../../tests/e2e/support/chromium.mjs";
import { barePageP95 } from "./bare-page";
import { writeAlertTable, writeLedger } from "./inputs";
import { type Measure, within } from "./measure";
import { newHome, pageP95, percentile, serving } from "./processes";

const REQUESTS = 300;
const CONFIRMS = 100;
const WARM_UP = 10;
const OTHER_LISTS = [
  "q=PA-104321",
  "q=haddad",
  "sort=amount&dir=desc",
  "sort=subject",
  "sort=date&dir=desc",
  "sort=id",
];

/** In the page, from the key going down until the frame that shows another record has been painted. */
const CONFIRM_AND_TIME = `new Promise((resolve) => {
  const heading = () => document.querySelector("h1")?.textContent;
  const [before, startedAt] = [heading(), performance.now()];
  const look = () => heading() && heading() !== before ? setTimeout(() => resolve(performance.now() - startedAt)) : requestAnimationFrame(look);
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "c", bubbles: true }));
  requestAnimationFrame(look);
  setTimeout(() => resolve(NaN), 30000);
})`;

async function confirmOne(page: Page): Promise<number> {
  // Quicker than anyone reads a record, but not so quick that the page takes it for a key that is held down.
  await sleep(400);
  const milliseconds = Number(await page.evaluate(CONFIRM_AND_TIME));
  if (Number.isNaN(milliseconds)) throw new Error(`The confirm of ${page.url()} led nowhere.`);
  return milliseconds;
}

async function confirmsDuring(page: Page, work: Promise<unknown>): Promise<number[]> {
  const [state, times] = [{ isOver: false }, new Array<number>()];
  const ended = work.finally(() => (state.isOver = true));
  while (!state.isOver) times.push(await confirmOne(page));
  await ended;
  return times;
}

async function inBrowser<T>(address: string, work: (page: Page) => Promise<T>): Promise<T> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.context().addCookies([{ name: "tieout-name", value: "Benchmark", url: address }]);
    await page.goto(`${address}/default/alerts/queue?code=REFUND_NOW`);
    await page.getByRole("link", { name: /^PA-/ }).first().click();
    await page.getByRole("heading", { level: 1, name: /^PA-/ }).waitFor();
    return await work(page);
  } finally {
    await browser.close();
  }
}

export const measureQueue: Measure = async ({ scratch, sized }) => {
  const [rows, waiting] = [sized(1_000_000), sized(100_000)];
  const books = { rows, year: 2025 };
  const home = newHome(scratch);
  await home.run("import", "ledger", writeLedger(path.join(scratch, "ledger.csv"), books));
  await home.run("work", "alerts", writeAlertTable(path.join(scratch, "alerts.csv"), books, waiting), "--json");
  const earlierYear = writeLedger(path.join(scratch, "earlier.csv"), { rows, year: 2023 });
  const batch = writeAlertTable(path.join(scratch, "batch.csv"), { rows, year: 2023 }, waiting, "-B");
  const bare = await barePageP95(REQUESTS);

  return serving(home, async (address) => {
    const list = await pageP95(`${address}/default/alerts/queue`, REQUESTS);
    const others: number[] = [];
    for (const query of OTHER_LISTS)
      others.push(await pageP95(`${address}/default/alerts/queue?${query}`, REQUESTS / 3));
    const quiet: number[] = [];
    const { busy, inBatch } = await inBrowser(address, async (page) => {
      while (quiet.length < WARM_UP + CONFIRMS) quiet.push(await confirmOne(page));
      return {
        busy: await confirmsDuring(page, home.run("import", "ledger", earlierYear)),
        inBatch: await confirmsDuring(page, home.run("work", "alerts", batch, "--json")),
      };
    });
    const [confirm, slowest] = [percentile(quiet.slice(WARM_UP), 0.95), Math.max(...busy)];
    const size = `${waiting.toLocaleString("en-US")} waiting`;
    return [
      {
        id: "queue",
        work: "The queue page, p95",
        size,
        unit: "ms",
        ...within(2, list, "a bare 50-row Next page", bare),
      },
      {
        id: "queue-other",
        work: `The slowest of ${OTHER_LISTS.length} searches and other orders, p95`,
        size,
        unit: "ms",
        ...within(4, Math.max(...others), "the same", bare),
      },
      {
        id: "confirm",
        work: "Confirm, until the next record is on screen, p95",
        size,
        value: confirm,
        unit: "ms",
        baseline: null,
        target: "under 150 ms",
        met: confirm < 150,
      },
      {
        id: "confirm-import",
        work: `The slowest of ${busy.length} such confirms during an import`,
        size: `${size}, ${counted(rows, "row")}`,
        value: slowest,
        unit: "ms",
        baseline: { name: "p95 with no import", value: confirm },
        target: "under 300 ms",
        met: slowest < 300,
      },
      {
        id: "confirm-batch",
        work: `The slowest of ${inBatch.length} such confirms during a batch`,
        size: `${size}, ${counted(waiting, "document")}`,
        value: Math.max(...inBatch),
        unit: "ms",
        baseline: { name: "p95 with no batch", value: confirm },
        target: "under 300 ms",
        met: Math.max(...inBatch) < 300,
      },
    ];
  });
};
