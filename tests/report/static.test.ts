// The report as static pages: whole, linked, and with no trace of a document unless they are asked for.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { STEPS } from "@/lib/report/steps";
import { writeReport } from "@/lib/workflow/report/write";
import { caseText } from "../desks/cash/support";
import { mockFor } from "../model/support";
import { freshContext, scratchFolder } from "../support/context";
import { runArm } from "../support/runs";

const SECRETS = /Zanzibar|QX-|Quokka|Wombat|7,?345/i;
const NOTE = "Quokka <script>alert(1)</script> says maybe a 7,345.00 sell was not posted.";

async function measured() {
  const [context, folder] = [freshContext(), path.join(scratchFolder(), "mine")];
  mkdirSync(path.join(folder, "inbox"), { recursive: true });
  const keys = Array.from({ length: 30 }, (_, at) => {
    const text = caseText({
      id: `QX-${at}`,
      branch: `Zanzibar ${at}`,
      difference: -7345,
      notes: at === 0 ? `Lost. ${NOTE}` : NOTE,
    });
    writeFileSync(path.join(folder, "inbox", `zanzibar-${at}.txt`), text);
    return { id: `QX-${at}`, kind: "guess", expect: { code: at === 0 ? "MISSED-ENTRY" : "TRUE-DIFFERENCE" } };
  });
  writeFileSync(path.join(folder, "inbox", "wombat.png"), Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0]));
  writeFileSync(path.join(folder, "expected.jsonl"), keys.map((key) => JSON.stringify(key)).join("\n"));
  const guess = { text: JSON.stringify({ topic: "not_posted", status: "guess", via: "neither" }) };
  const mock = await mockFor(({ prompt }) =>
    prompt.includes("Lost.") ? { status: 413, body: { error: { message: NOTE } } } : guess,
  );
  const run = (request) => runArm(context, { desk: "cash", corpus: { folder }, ...request }, mock.settings());
  for (const arm of ["rules", "floor-first"]) await run({ arm });
  await run({ arm: "rules", kind: "probe", limit: 5 });
  const out = path.join(scratchFolder(), "report");
  const write = (options = {}) => {
    writeReport(context, "cash", { out, documents: false, ...options });
    const files = readdirSync(out).filter((file) => file.endsWith(".html"));
    return new Map(files.map((file) => [file, readFileSync(path.join(out, file), "utf8")]));
  };
  return { write, out };
}

it("writes every step with working links, holds documents only when asked, and leaves none behind", async () => {
  const { write, out } = await measured();
  const withDocuments = write({ documents: true });
  const all = [...withDocuments.values()].join("");
  expect(all).toContain("Quokka &#60;script&#62;");
  expect(all).not.toMatch(/<script|NaN|undefined|\[object/);

  writeFileSync(path.join(out, "covering-note.txt"), "For Dana");
  const without = write();
  expect([...without].filter(([, html]) => SECRETS.test(html)).map(([file]) => file)).toEqual([]);
  expect([...without.keys()]).toEqual(expect.arrayContaining(STEPS.map(({ slug }) => `${slug}.html`)));
  expect(without.get("index.html")).toMatch(/Yes\. It saves about \$[\d,]+ a month.*People alone/s);
  expect(without.get("evals.html")).toContain("Documents are left out");
  expect(existsSync(path.join(out, "covering-note.txt"))).toBe(true);

  for (const pages of [withDocuments, without]) {
    const targets = [...[...pages.values()].join("").matchAll(/(?:href|src)="([^"]*)"/g)].map(([, file]) => file);
    expect([...new Set(targets)].filter((file) => !pages.has(file) && !existsSync(path.join(out, file)))).toEqual([]);
  }
});

it("refuses a folder that holds other files, a file, and a corpus that is not there", () => {
  const [context, out] = [freshContext(), scratchFolder()];
  const write = (options) => () => writeReport(context, "cash", { out, documents: false, ...options });
  writeFileSync(path.join(out, "index.html"), "mine");
  expect(write({})).toThrow(/holds other files/);
  expect(write({ out: path.join(out, "index.html") })).toThrow(/is a file/);
  expect(write({ out: path.join(out, "new"), corpus: "frozen" })).toThrow(/Nothing has been run on a corpus "frozen"/);
  expect(readdirSync(out)).toEqual(["index.html"]);
  expect(write({ out: path.join(out, "new", "er") })()).toBeGreaterThan(14);
});
