import fs from "node:fs";
import { work } from "./tests/cash/support";
const A = {
  strap: "STRAP-DENOMINATION TELLER",
  "vault-strap": "STRAP-DENOMINATION VAULT",
  transposition: "ENTRY-TRANSPOSITION TELLER",
  missed: "MISSED-ENTRY TELLER",
  carrier: "TIMING-DIFFERENCE COURIER-OR-ARMOURED",
  "in-branch": "TIMING-DIFFERENCE NONE-CLEARS-ITSELF",
  none: "TRUE-DIFFERENCE BRANCH-OPERATIONS",
};
for (const f of process.argv.slice(2)) {
  let n = 0,
    ok = 0,
    sure = 0,
    ws = 0;
  for (const l of fs
    .readFileSync(f, "utf8")
    .split("\n")
    .filter((l) => /^[-+]/.test(l))) {
    const [d, a, notes] = l.split(" | ");
    const o = work({ difference: +d, notes });
    n++;
    const r = `${o.code} ${o.owner}` == A[a];
    const s = !o.unsure.length;
    ok += +r;
    sure += +s;
    ws += +(!r && s);
    if (!r || (f.includes("small") && !s))
      console.log(
        !r && s ? "!!SURE" : "  ",
        l,
        "=>",
        o.code.slice(0, 7),
        o.owner.slice(0, 5),
        o.unsure.map((u) => u.split(":")[0].slice(-45)).join(" / "),
      );
  }
  console.log("##", f, { n, ok, sure, ws });
}
