// A month on each desk, from its import through a rule, an assignment and an approval to a pack that verifies.
import { readFileSync } from "node:fs";
import { openStore } from "@/db/store";
import { earnRule } from "../support/earn-rule";
import { expect, expectAccessible, test } from "./support";
import { uploadFiles } from "./support/upload";

const lines = (...rows) => `${rows.join("\n")}\n`;

/** In each, a rule takes the first record, and the second is large enough to need an approval. */
const MONTHS = {
  alerts: {
    files: {
      "ledger.csv": lines(
        "type,id,posted_at,amount,currency,card_last4",
        ...["charge,TX-1,2026-03-09T15:00:00Z,20.00,USD,1111", "charge,TX-2,2026-03-09T16:00:00Z,400.00,USD,2222"],
        `charge,TX-3,${new Date().toISOString()},5.00,USD,3333`,
      ),
      "alerts.csv": lines(
        "alert_id,network,issued_at,card_last4,transaction_date,transaction_amount",
        ...[
          "A-1,STRIPE,2026-03-12T10:00:00Z,1111,2026-03-09,20.00",
          "A-2,STRIPE,2026-03-12T11:00:00Z,2222,2026-03-09,400.00",
        ],
      ),
    },
    code: "Refund now",
    ids: ["A-1", "A-2"],
  },
  cash: {
    files: {
      "drawers.csv": lines(
        "case_number,branch,station,business_date,custodian,system_balance,counted_balance",
        ...["C-1,Elm,1,2026-03-02,Ann,500.00,497.00", "C-2,Elm,2,2026-03-03,Bo,500.00,347.00"],
      ),
    },
    code: "True difference",
    ids: ["C-1", "C-2"],
  },
  drop: {
    files: {
      "counts.csv": lines(
        "bank,gaming_date,team,counted,expected",
        "A,2026-03-02,RED,900.00,900.00",
        "B,2026-03-02,RED,700.00,900.00",
      ),
    },
    code: "Reconciled",
    ids: ["A-2026-03-02", "B-2026-03-02"],
  },
};

for (const [name, { files, code, ids }] of Object.entries(MONTHS)) {
  test(`a month on the ${name} desk ends in a pack that verifies`, async ({ page, tieout, colleague }) => {
    const [desk, [small, large]] = [`/default/${name}`, ids];
    const dialog = page.getByRole("dialog");
    const decision = (on) => on.getByRole("region", { name: "Decision" });
    // The pages are the same on every desk.
    const check = (on) => (name === "alerts" || process.env.PICTURES) && expectAccessible(on);
    await uploadFiles(
      page,
      desk,
      Object.entries(files).map(([file, text]) => tieout.file(file, text)),
    );

    await test.step("a rule is replayed, saved and, where it has to be, earned", async () => {
      if (name === "alerts") {
        const store = openStore(tieout.home);
        earnRule({ store, workspace: { id: 1 } }, "REFUND_NOW");
        store.sqlite.close();
      }
      await page.goto(`${desk}/policy`);
      if (name === "cash")
        for (const panel of ["Count", "Entries", "Vault", "Transit", "Adjustments"])
          await page.getByRole("group", { name: "Required panels" }).getByLabel(panel).uncheck();
      const rules = page.getByRole("group", { name: "Standing rules" });
      await rules.getByRole("button", { name: "Add" }).click();
      await rules.getByLabel("Name").fill("usual");
      await rules.getByLabel(code).check();
      await page.getByLabel("Second approval: Above").fill("100.00");
      await page.getByRole("button", { name: "Review changes" }).click();
      await expect(dialog).toContainText("The rule usual would have taken");
      await check(page);
      await dialog.getByRole("button", { name: /^Save as version/ }).click();
      await page.getByRole("link", { name: "1 record confirmed" }).waitFor();
      await check(page);
      await page.getByRole("link", { name: "1 record confirmed" }).click();
      await expect(page.getByRole("row", { name: small })).toContainText("rule:usual");
    });

    await test.step("what is left is assigned, and blocks the month", async () => {
      await page.goto(`${desk}/month?month=2026-03`);
      await expect(page.getByRole("button", { name: "Close the month" })).toBeHidden();
      await page.getByRole("link", { name: "1 waiting", exact: true }).click();
      await page.getByRole("button", { name: "Assign this list" }).click();
      await dialog.getByLabel("Assign to").fill("Tom Reed");
      await dialog.getByRole("button", { name: "Assign" }).click();
      await expect(page.getByRole("row", { name: large })).toContainText("Tom Reed");
      await check(page);
    });

    await test.step("a colleague finds it in the briefing, adds evidence and confirms it", async () => {
      const tom = await colleague("Tom Reed");
      await tom.goto("/default");
      await check(tom);
      await tom.getByRole("link", { name: "1 record assigned to you" }).click();
      await tom.getByRole("link", { name: "Start working" }).click();
      await tom.getByLabel("Comment", { exact: true }).fill("<b>Counted twice.</b>");
      await tom.getByRole("button", { name: "Add comment" }).click();
      await expect(tom.getByRole("paragraph").filter({ hasText: "<b>Counted twice.</b>" })).toBeVisible();
      await tom.getByLabel("Files to attach").setInputFiles(tieout.file("ticket.txt", "<script>alert(1)</script>"));
      const served = await tom.request.get(await tom.getByRole("link", { name: "ticket.txt" }).getAttribute("href"));
      expect(served.headers()).toMatchObject({
        "content-type": "text/plain",
        "content-disposition": 'attachment; filename="ticket.txt"',
        "x-content-type-options": "nosniff",
      });
      await tom.getByRole("button", { name: "Confirm" }).click();
      await tom.getByRole("link", { name: large }).click();
      await expect(decision(tom)).toContainText("a supervisor other than Tom Reed");
      await expect(tom.getByRole("button", { name: "Approve" })).toBeHidden();
    });

    await test.step("someone else approves it", async () => {
      await page.goto("/default");
      await page.getByRole("link", { name: "1 record awaiting a second approval" }).click();
      await page.getByRole("link", { name: "Start working" }).click();
      await expect(page.getByRole("button", { name: "Send back" })).toBeVisible();
      await check(page);
      await page.keyboard.press("c");
      await expect(page.getByText("Nothing waits for approval")).toBeVisible();
    });

    await test.step("the month is closed, and its pack verifies", async () => {
      await page.goto(`${desk}/month?month=2026-03`);
      await page.getByRole("button", { name: "Close the month" }).click();
      await dialog.getByRole("button", { name: "Close it" }).click();
      const [download] = await Promise.all([
        page.waitForEvent("download", { timeout: 30_000 }),
        page.getByRole("link", { name: "Download the pack" }).click({ timeout: 30_000 }),
      ]);
      expect(download.suggestedFilename()).toBe(`default-${name}-2026-03.zip`);
      const verified = await tieout.run("verify", await download.path());
      expect(verified).toContain("deciding 2 records again changes nothing");
      await expect(page.getByText(/Fingerprint: (\w+)/.exec(verified)[1])).toBeVisible();
    });

    if (name !== "alerts") return;
    await test.step("a later change is an adjustment, and a person's needs the month reopened", async () => {
      await page.goto(`${desk}/queue/${small}`);
      await expect(decision(page)).toContainText("March 2026 is closed");
      await expect(page.getByRole("button", { name: "Void" })).toBeHidden();
      await tieout.run("work", "alerts", tieout.file("later.csv", files["alerts.csv"].replace(",20.00", ",19.50")));
      await page.goto("/default");
      await page.getByRole("link", { name: "1 adjustment to March 2026" }).click();
      await expect(page.getByRole("table", { name: "Adjustments" })).toContainText("from 20.00 to 19.50");
      await check(page);
      await page.getByRole("button", { name: "Reopen" }).click();
      await dialog.getByLabel("Reason").fill("A revised alert.");
      await dialog.getByRole("button", { name: "Reopen it" }).click();
      await expect(page.getByRole("link", { name: /^Earlier pack/ })).toBeVisible();
    });

    await test.step("the audit has it all, and exports what is filtered", async () => {
      await page.goto("/default/audit");
      await expect(
        page.getByRole("row", { name: /Saved version 2.*Second approval, Above: empty to 100.00/ }),
      ).toBeVisible();
      await check(page);
      await page.getByLabel("By", { exact: true }).selectOption("Standing rules");
      await page.getByRole("button", { name: "Search" }).click();
      await page.waitForURL(/by=rule/);
      await page.reload();
      await page.getByRole("button", { name: "Export" }).click();
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        dialog.getByRole("button", { name: "Download" }).click(),
      ]);
      expect(readFileSync(await download.path(), "utf8")).toMatch(
        /^id,at,who.*\n.*rule:usual,rule,alerts,A-1,confirmed.*\n$/,
      );
    });
  });
}
