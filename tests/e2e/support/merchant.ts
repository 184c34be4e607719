// A small invented merchant, dated against the wall clock so that its alerts are still in time.
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type { Tieout } from "./server";

const START = Date.now();
export const hoursAgo = (hours: number) => `${new Date(START - hours * 3_600_000).toISOString().slice(0, 16)}:00Z`;
const CHARGED = hoursAgo(96);

const charge = (id: string, amount: string, last4: string, name: string, store = "014 TUCSON") =>
  `charge,${id},${CHARGED},${amount},USD,${last4},ALDER FINCH ${store},${name},`;

export const refundRow = (id: string, chargeId: string, amount: string, at: string) =>
  `refund,${id},${at},${amount},USD,,,,${chargeId}`;

export function ledgerText(...more: string[]): string {
  return [
    "type,id,posted_at,amount,currency,card_last4,descriptor,cardholder_name,transaction_id",
    charge("TX-1", "212.40", "0417", "NADIA HADDAD"),
    charge("TX-2", "80.00", "1188", "OMAR VELA"),
    charge("TX-3", "45.10", "2290", "IDA BRANDT"),
    charge("TX-4", "99.00", "3301", "LEO MARSH"),
    charge("TX-5", "99.00", "3301", "LEO MARSH", "022 FLAGSTAFF"),
    charge("TX-6", "60.00", "4412", "RUTH OKAFOR"),
    refundRow("RF-1", "TX-2", "30.00", hoursAgo(72)),
    // Takes the ledger past every alert, which otherwise carries a warning.
    `charge,TX-9,${hoursAgo(0)},5.00,USD,9999,ALDER FINCH 014 TUCSON,ZED QUILL,`,
    ...more,
    "",
  ].join("\n");
}

/** SENTINEL gives 24 hours, so the older an alert is, the higher it stands in the queue. */
export const ALERTS = {
  "PA-1": { age: 20, last4: "0417", name: "N HADDAD", amount: "212.40" },
  "PA-2": { age: 16, last4: "1188", name: "O VELA", amount: "80.00" },
  /** Two digits of TX-3's card are swapped. */
  "PA-3": { age: 12, last4: "2209", name: "I BRANDT", amount: "45.10" },
  /** Fits TX-4 and TX-5 alike. */
  "PA-4": { age: 8, last4: "3301", name: "L MARSH", amount: "99.00" },
  /** An hour too late. */
  "PA-5": { age: 25, last4: "4412", name: "R OKAFOR", amount: "60.00" },
};

export function alertText(id: string, { age, last4, name, amount }: (typeof ALERTS)["PA-1"], footer = ""): string {
  return `From: notices@sentinel.example
Subject: [SENTINEL] Alert ${id}

PREVENTION ALERT
Alert ID:             ${id}
Issued (UTC):         ${hoursAgo(age)}
Card:                 **** **** **** ${last4}
Cardholder:           ${name}
Transaction amount:   USD ${amount}
Transaction date:     ${CHARGED.slice(0, 10)}
Merchant descriptor:  ALDER FINCH
Reason given:         Charge not recognised
${footer}`;
}

export function merchantFiles(tieout: Tieout) {
  return {
    ledger: tieout.file("ledger.csv", ledgerText()),
    alerts: Object.entries(ALERTS).map(([id, alert]) => tieout.file(`${id}.txt`, alertText(id, alert))),
  };
}

export async function loadMerchant(tieout: Tieout): Promise<void> {
  const { ledger, alerts } = merchantFiles(tieout);
  await tieout.run("import", "ledger", ledger);
  await tieout.run("work", "alerts", ...alerts);
}

export const decisionOn = (page: Page) => page.getByRole("region", { name: "Decision" });
export const expectRecord = (page: Page, id: string) => expect(page.getByRole("heading", { level: 1 })).toHaveText(id);

/** Sends the export dialog behind a button, and gives the file's text. */
export async function exported(page: Page, button: string, format: "csv" | "json"): Promise<string> {
  await page.getByRole("button", { name: button, exact: true }).click();
  await page.getByLabel("Format").selectOption(format);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).click();
  return readFileSync(await (await download).path(), "utf8");
}
