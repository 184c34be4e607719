// The queue page's baseline: a dynamic Next page with a table of 50 rows, and nothing behind it.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pageP95, whileServing } from "./processes";

const LAYOUT = "export default ({ children }) => <html><body>{children}</body></html>;";
const PAGE = `export const dynamic = "force-dynamic";
export default function Page() {
  const cells = (row) => ["PA-" + row, "N HADDAD", "2026-03-09", "212.40", "Refund now", "212.40", "13 h", "clean"];
  const rows = Array.from({ length: 50 }, (_, row) => <tr key={row}>{cells(row).map((cell, at) => <td key={at}>{cell}</td>)}</tr>);
  return <table><tbody>{rows}</tbody></table>;
}`;

export async function barePageP95(requests: number): Promise<number> {
  // Inside the project, so that it finds the same Next and React.
  const folder = path.resolve("test-results", "bare-page");
  const next = createRequire(import.meta.url).resolve("next/dist/bin/next");
  mkdirSync(path.join(folder, "app"), { recursive: true });
  try {
    writeFileSync(path.join(folder, "next.config.mjs"), "export default {};");
    writeFileSync(path.join(folder, "app", "layout.jsx"), LAYOUT);
    writeFileSync(path.join(folder, "app", "page.jsx"), PAGE);
    execFileSync(process.execPath, [next, "build", folder], {
      stdio: "pipe",
      env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1" },
    });
    return await whileServing(
      [next, "start", folder, "--hostname", "127.0.0.1", "--port", "0"],
      {},
      async (address) => {
        await sleep(1000);
        return pageP95(address, requests);
      },
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
