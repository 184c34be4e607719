import { expect, test } from "vitest";
import { deliver } from "@/lib/workflow/import/deliveries";
import { knownFailure } from "@/lib/workflow/failure";
import { freshContext } from "../support/context";
import { charge, ledgerCsv } from "../support/dispute-desk";

test("a delivery that the store cannot take is the store's failure, so that the feed sends it again", async () => {
  const context = freshContext();
  context.store.sqlite.exec(
    "create trigger broken before insert on ledger_rows begin select raise(abort, 'No room.'); end",
  );
  const file = new Blob([ledgerCsv(charge())]);
  const delivery = {
    desk: "alerts",
    holds: "ledger",
    name: "ledger.csv",
    size: file.size,
    body: file.stream(),
    choices: {},
  };
  expect(await deliver(context, delivery).catch(knownFailure)).toBe("No room.");
});
