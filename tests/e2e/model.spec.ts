// A record is read by a model from its page, against a provider on loopback.
import { alertText, charge, LATE_CHARGE, ledgerCsv } from "../support/dispute-desk";
import { MOCK_KEY, startMockProvider } from "../support/mock-provider";
import { expect, expectAccessible, test } from "./support";

const REPLY = { name: "[NAME_1]", card: "0417", date: "2026-03-09", amount: "USD 200.00", disputed: "", store: "" };
const WHILE_A_JOB_RUNS = { timeout: 60_000 };

test("the control says why it is off; with a provider, a fault loses nothing and a call is shown in full", async ({
  page,
  tieout,
}) => {
  const button = page.getByRole("button", { name: "Read with the model" });
  const decision = page.getByRole("region", { name: "Decision" });
  await tieout.run("import", "ledger", tieout.file("ledger.csv", ledgerCsv(charge(), LATE_CHARGE)));
  const alert = tieout.file("PA-1.txt", `${alertText()}\nQuestions to noor@mail.example.\n`);
  await tieout.run("work", "alerts", alert, "--at", "2026-03-13T08:00:00Z");

  await page.goto("/default/alerts/queue/PA-1");
  await expect(button).toBeDisabled();
  await expect(button).toHaveAccessibleDescription(/No model provider is set/);

  const mock = await startMockProvider(
    (_, at) =>
      at === 0 ? { status: 401, body: { error: { message: `Bad key ${MOCK_KEY}` } } } : { text: JSON.stringify(REPLY) },
    { tokenizer: true },
  );
  try {
    Object.assign(tieout.settings, mock.env("anthropic"));
    await tieout.restart();
    await page.reload();
    await button.click();
    await expect(decision).toContainText(/The model gave no reading.*Check API_KEY/, WHILE_A_JOB_RUNS);
    await expect(decision).toContainText("Refund now");

    await button.click();
    await expect(button).toHaveAccessibleDescription("The model has read this record.", WHILE_A_JOB_RUNS);
    await expect(decision).not.toContainText("The model gave no reading");
  } finally {
    await mock.close();
  }

  await page.getByText("by mock-1").click();
  const sent = page.getByRole("group", { name: "What was sent" });
  await expect(sent).toContainText(/Cardholder: \[NAME_1\].*Questions to \[EMAIL_1\]/s);
  await expect(sent).toContainText(/document\d+ tokens/);
  await expect(page.getByRole("group", { name: "What came back" })).toContainText(JSON.stringify(REPLY));
  await expect(page.getByRole("group", { name: "Attempts" })).toContainText("Bad key [key]");
  expect(mock.requests.map(({ prompt }) => /haddad|noor|TX-1/i.test(prompt))).toEqual([false, false]);
  expect(tieout.output + (await page.content())).not.toContain(MOCK_KEY);
  await expectAccessible(page);
});
