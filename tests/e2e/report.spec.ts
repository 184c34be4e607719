// The report in a browser: every page of every desk, and its controls.
import type { Page } from "@playwright/test";
import { MEASURES } from "@/lib/desks/measures-registry";
import { DESKS } from "@/lib/desks/registry";
import { startMockProvider } from "../support/mock-provider";
import { expect, expectAccessible, test } from "./support";

/** axe is the slow part, and one set of components draws every desk. */
const AUDITED_DESK = "alerts";
const AUDITED_WHEN_EMPTY = /report$|\/(evals|corpus|cost)$/;
const UNWRITTEN = /\bNaN\b|undefined|Infinity|\[object/;

/** What the server draws of a page, with no script run. */
async function served(page: Page, href: string) {
  const response = await page.request.get(href, { timeout: 0 });
  expect(response.status(), href).toBe(200);
  return page.evaluate(
    (html) => {
      const main = new DOMParser().parseFromString(html, "text/html").querySelector("main");
      return {
        text: main?.textContent,
        links: [...(main?.querySelectorAll("a[href]") ?? [])].map((a) => a.getAttribute("href")),
      };
    },
    await response.text(),
  );
}

async function opened(page: Page, href: string) {
  expect((await page.goto(href)).status(), href).toBe(200);
  const links = await page.locator("main a[href]").evaluateAll((all) => all.map((a) => a.getAttribute("href")));
  return { text: await page.locator("main").textContent(), links };
}

/** Each step and grader is a page of its own. Runs, cases and the like are many pages of one kind. */
function kindOf(href: string) {
  const [path, query] = href.split("?");
  const sort = path.replace(/\/runs\/[^/]*probe[^/]*/, "/probe").replace(/\/runs\/[^/]+/, "/run");
  return /\/(compare|document|case)$/.test(path) || !query ? sort : `${sort}?${[...new URLSearchParams(query).keys()]}`;
}

/**
 * Reads one page of each kind, and fetches one link of each kind that only narrows a page. The browser opens each
 * layout once on the audited desk, and on the others where it has figures to draw.
 */
async function crawl(page: Page, workspace: string, desk: string) {
  const home = `/${workspace}/${desk}/report`;
  const found = new Map([[home, home]]);
  const layouts = new Set<string>();
  for (const [kind, href] of found) {
    if (kind.includes("?") || !href.startsWith(home)) {
      expect((await page.request.get(href, { timeout: 0 })).status(), href).toBe(200);
      continue;
    }
    const [layout, isAudited, isFilled] = [
      kind.replace(/graders\/.*/, "graders"),
      desk === AUDITED_DESK,
      workspace === "sample",
    ];
    const opens = !layouts.has(layout) && (isAudited || isFilled);
    layouts.add(layout);
    const { text, links } = await (opens ? opened : served)(page, href);
    expect(text, href).not.toMatch(UNWRITTEN);
    if (opens && isAudited && (isFilled || AUDITED_WHEN_EMPTY.test(kind))) await expectAccessible(page);
    for (const link of links) if (!found.has(kindOf(link))) found.set(kindOf(link), link);
  }
  return [...found.keys()].filter((kind) => kind.startsWith(home)).map((kind) => kind.slice(home.length));
}

async function expectBothComparisons(page: Page, desk: string) {
  for (const [link, words] of [
    ["a comparable pair", "Every guard agrees"],
    ["a blocked pair", "these guards differ"],
  ]) {
    await page.goto(`/sample/${desk}/report/guardrails`);
    await page.getByRole("link", { name: link }).click();
    await expect(page.getByRole("region", { name: "In short" })).toContainText(/better/);
    await expect(page.getByText(words)).toBeVisible();
  }
}

for (const workspace of ["sample", "default"]) {
  test(`every page of every desk opens in the ${workspace} workspace`, async ({ page }) => {
    test.setTimeout(900_000);
    page.setDefaultNavigationTimeout(0);
    for (const { name } of DESKS) {
      const pages = await crawl(page, workspace, name);
      expect(pages.filter((kind) => /^\/[a-z-]+$/.test(kind)).length).toBeGreaterThanOrEqual(14);
      expect(pages.filter((kind) => /^\/graders\/[^?]+$/.test(kind))).toHaveLength(MEASURES[name].graders.length);
      if (workspace !== "sample") continue;
      expect(pages).toEqual(expect.arrayContaining(["/run", "/run/case", "/probe", "/compare", "/document"]));
      await expectBothComparisons(page, name);
    }
  });
}

test("an admin estimates, starts, stops and resumes a run, and the report follows", async ({ page, tieout }) => {
  const reply = {
    facts: [],
    verdict: "RECONCILED",
    cause: "NONE",
    sessions_flagged: 0,
    owner: "Nobody",
    escalate_now: false,
  };
  let answering = false;
  const mock = await startMockProvider(() => (answering ? { text: JSON.stringify(reply) } : { fault: "hang" }));
  Object.assign(tieout.settings, mock.env("openai-compatible"));
  await tieout.restart();
  const dialog = page.getByRole("dialog");
  async function start(arm: string, estimate: RegExp) {
    await page.getByRole("button", { name: "Start a run" }).click();
    await dialog.getByLabel("Arm").selectOption(arm);
    await dialog.getByLabel("Limit").fill("32");
    await dialog.getByRole("button", { name: "Estimate" }).click();
    await expect(dialog.getByRole("status")).toContainText(estimate);
    expect(mock.requests).toEqual([]);
    await dialog.getByRole("button", { name: "Start", exact: true }).click();
  }

  try {
    await page.goto("/default/drop/report");
    await expect(page.getByRole("region", { name: "In short" })).toContainText("Nothing has been measured here yet");
    await start("rules", /Free/);
    await expect(page.getByRole("link", { name: "32/32" })).toBeVisible();

    await start("model", /Model calls32.*Unpriced/);
    await expect(page.getByText("0 of 32 calls")).toBeVisible();
    await page.getByRole("button", { name: "Stop" }).click();
    await expect(page.getByText("This run is partial")).toBeVisible();
    answering = true;
    await page.getByRole("button", { name: "Resume" }).click();
    await expect(page.getByText("mock-1 · seeded subset: 32 of 120 cases")).toBeVisible();

    await page.goto("/default/drop/report");
    await expect(page.getByRole("region", { name: "In short" })).toContainText(
      "Of 32 test documents, the free rules got 32 right",
    );
    const people = page.getByRole("row", { name: "People alone" });
    await page.getByRole("button", { name: "Use your figures" }).click();
    await dialog.getByLabel("An analyst's hour").fill("lots");
    await dialog.getByRole("button", { name: "Save" }).click();
    await expect(dialog.getByRole("alert")).toContainText("An analyst's hour needs a number");
    await dialog.getByLabel("An analyst's hour").fill("$60.00");
    await dialog.getByRole("button", { name: "Save" }).click();
    await expect(people).toContainText("$30,000");
    await expectAccessible(page);

    await page.getByRole("link", { name: "Model, whole job", exact: true }).click();
    await page.getByRole("table", { name: "All cases" }).getByRole("link").first().click();
    await expect(page.getByRole("group", { name: "What came back" }).first()).toContainText('"verdict":"RECONCILED"');

    const folder = `${tieout.home}/report`;
    await tieout.run("report", "drop", "--out", folder, "--volume", "1,500");
    await page.goto(`file://${folder}/index.html`);
    await expect(people).toContainText("$15,000");
    await page.getByRole("navigation").getByRole("link", { name: "App UI" }).click();
    await expect(page.locator("img").first()).not.toHaveJSProperty("naturalWidth", 0);

    await page.goto("/default/drop/report/scenarios");
    const month = page.getByText("A month", { exact: true }).locator("+ dd");
    const dollars = async () => Number((await month.innerText()).replace(/[$,]/g, ""));
    const before = await dollars();
    await page.getByLabel("Documents a month").fill("15000");
    expect((await dollars()) / before).toBeCloseTo(10, 0);
    await page.emulateMedia({ media: "print" });
    await expect(page.locator("figure svg").first()).toBeVisible();
    await page.emulateMedia({ media: "screen" });
    await page.getByLabel("Sent to the model").fill("101");
    await expect(page.getByText("needs a number from 0 to 100")).toBeVisible();
  } finally {
    await mock.close();
  }
});

test("a confirmed record becomes a corpus", async ({ page, tieout }) => {
  const { id } = JSON.parse(
    (await tieout.run("work", "cash", "data/cash/corpora/sample/inbox", "--json"))
      .split("\n")
      .find((line) => line.includes("MISSED-ENTRY")),
  );
  await page.goto(`/default/cash/queue/${id}`);
  await page.getByRole("button", { name: "Confirm" }).click();
  await expect(page.getByText(`Confirmed ${id}`)).toBeVisible();
  await page.goto("/default/cash/report/corpus");
  await page.getByRole("button", { name: "Save corpus" }).click();
  await expect(page.getByText("Saved 1 keyed record as reviewed")).toBeVisible();
  await expect(page.getByRole("region", { name: "In short" })).toContainText("in “reviewed”");
  await page.getByLabel("Corpus name").fill("again");
  await page.getByRole("button", { name: "Save corpus" }).click();
  await expect(page.getByText("These records are already saved as reviewed")).toBeVisible();
  await page.getByRole("button", { name: "Start a run" }).click();
  await expect(page.getByRole("dialog").getByLabel("Corpus").locator(":checked")).toHaveText("reviewed");
  const printed = await tieout.run("eval", "cash", "--arm", "rules", "--corpus", "reviewed", "--json");
  expect(JSON.parse(printed)).toMatchObject({ cases: 1, correct: 1 });
});
