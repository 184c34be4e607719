// The `test` that browser tests use: a fresh server, a name to sign with, and no console error let through.
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { Tieout } from "./server";

export { expect };

interface Fixtures {
  /** The name that this browser has already given; null for a newcomer. */
  analyst: string | null;
  /** The server's settings, such as PROVIDER. */
  settings: Record<string, string>;
  tieout: Tieout;
  /** The test fails unless it ends empty. A test that causes an error on purpose takes it out. */
  consoleErrors: string[];
  /** Opens another person's browser on the same server. */
  colleague(name: string): Promise<Page>;
}

const nameCookie = (name: string, url: string) => ({ name: "tieout-name", value: encodeURIComponent(name), url });

function collectErrors(page: Page, errors: string[]) {
  page.on("pageerror", (error) => errors.push(`${page.url()}: ${error.message}`));
  page.on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.location().url}: ${message.text()}`);
  });
}

/** Makes `goto` and `reload` wait for React, since a key pressed before then is lost. */
function waitForScripts(page: Page): Page {
  const [goto, reload] = [page.goto.bind(page), page.reload.bind(page)];
  const ready = async <Result>(loading: Promise<Result>) => {
    const result = await loading;
    if (!page.url().startsWith("file:")) await page.locator("[data-ready]").waitFor({ state: "attached" });
    return result;
  };
  page.goto = (url, options) => ready(goto(url, options));
  page.reload = (options) => ready(reload(options));
  return page;
}

export const test = base.extend<Fixtures>({
  analyst: ["Dana Reyes", { option: true }],
  settings: [{}, { option: true }],
  tieout: async ({ settings }, provide, testInfo) => {
    const tieout = new Tieout({ ...settings });
    try {
      await tieout.start();
      await provide(tieout);
      if (testInfo.status !== testInfo.expectedStatus) await testInfo.attach("server", { body: tieout.output });
    } finally {
      await tieout.remove();
    }
  },
  baseURL: ({ tieout }, provide) => provide(tieout.url),
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  consoleErrors: async ({}, provide) => {
    const errors: string[] = [];
    await provide(errors);
    expect(errors, "console errors").toEqual([]);
  },
  page: async ({ page, tieout, analyst, consoleErrors }, provide) => {
    if (analyst) await page.context().addCookies([nameCookie(analyst, tieout.url)]);
    collectErrors(page, consoleErrors);
    await provide(waitForScripts(page));
  },
  colleague: async ({ browser, tieout, consoleErrors }, provide) => {
    const context = await browser.newContext({ baseURL: tieout.url });
    await provide(async (name) => {
      await context.addCookies([nameCookie(name, tieout.url)]);
      const page = await context.newPage();
      collectErrors(page, consoleErrors);
      return waitForScripts(page);
    });
    await context.close();
  },
});

let pictures = 0;
const pictureName = (page: Page) => `${new URL(page.url()).pathname.replace(/\W+/g, "-").slice(1)}-${++pictures}`;

/** No serious or critical axe finding on the page as it stands. In dark, only the colours can differ. */
export async function expectAccessible(page: Page): Promise<void> {
  const { PICTURES } = process.env;
  if (PICTURES) await page.screenshot({ path: `${PICTURES}/${pictureName(page)}.png`, fullPage: true });
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const { violations } = await (colorScheme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
    const findings = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
    expect(findings, `axe on ${page.url()} in ${colorScheme}`).toEqual([]);
  }
}
