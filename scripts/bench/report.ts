// The report's slowest page, with many runs stored.
import { counted } from "@/lib/core/words";
import { DESKS } from "@/lib/desks/registry";
import type { Measure } from "./measure";
import { newHome, pageP95, serving } from "./processes";

const REQUESTS = 20;
/** Of pages that differ only in an id, one stands for all. */
const OF_EACH_KIND = 1;

/** Follows the report's own links, so that no page has to be listed here. */
async function reportPages(address: string, root: string): Promise<string[]> {
  const pages = new Set([root]);
  const kinds = new Map<string, number>();
  for (const page of pages) {
    const html = await (await fetch(address + page)).text();
    for (const [, link = ""] of html.matchAll(new RegExp(`href="(${root}/[^"#]+)`, "g"))) {
      const found = link.replaceAll("&amp;", "&");
      const [step, ...rest] = found
        .slice(root.length + 1)
        .replace(/=[^&]*/g, "")
        .split("/");
      const kind = `${step} ${rest.length}`;
      if (pages.has(found) || (kinds.get(kind) ?? 0) >= OF_EACH_KIND) continue;
      kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
      pages.add(found);
    }
  }
  return [...pages];
}

export const measureReport: Measure = async ({ scratch, sized }) => {
  const home = newHome(scratch);
  const runs = sized(100);
  for (const { name } of DESKS)
    await home.run("eval", name, "--arm", "rules", "--repeats", String(runs), "--workspace", "sample");
  return serving(home, async (address) => {
    const times: number[] = [];
    for (const { name } of DESKS) {
      for (const page of await reportPages(address, `/sample/${name}/report`)) {
        times.push(await pageP95(address + page, REQUESTS));
        if (process.env.TIEOUT_DEBUG) console.error(page, times.at(-1));
      }
    }
    const value = Math.max(...times);
    const size = `${counted(runs, "run")} a desk, besides the shipped ones`;
    return [
      {
        id: "report",
        work: `The slowest of ${times.length} report pages, p95`,
        size,
        value,
        unit: "ms",
        baseline: null,
        target: "under 200 ms",
        met: value < 200,
      },
    ];
  });
};
