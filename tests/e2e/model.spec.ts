// A record is read by a model from its page, against a provider on loopback.
import { caseText } from "../desks/cash/support";
import { alertText, charge, LATE_CHARGE, ledgerCsv } from "../support/dispute-desk";
import { MOCK_KEY, startMockProvider } from "../support/mock-provider";
import { expect, expectAccessible, test } from "./support";

const REPLY = { name: "[NAME_1]", card: "0417", date: "2026-03-09", amount: "USD 200.00", disputed: "", store: "" };
const WHILE_A_JOB_RUNS = { timeout: 60_000 };

test("the control is absent with no model; with a provider, a fault loses nothing and a call is shown in full", async ({
  page,
  tieout,
}) => {
  const button = page.getByRole("button", { name: "Read with the model" });
  const decision = page.getByRole("region", { name: "Decision" });
  await tieout.run("import", "ledger", tieout.file("ledger.csv", ledgerCsv(charge(), LATE_CHARGE)));
  const alert = tieout.file("PA-1.txt", `${alertText()}\nQuestions to noor@mail.example.\n`);
  await tieout.run("work", "alerts", alert, "--at", "2026-03-13T08:00:00Z");

  await page.goto("/default/alerts/queue/PA-1");
  await expect(decision).toBeVisible();
  await expect(button).toHaveCount(0);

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

test("a model that differs stands beside the rules, and one key takes its reading", async ({ page, tieout }) => {
  const notes = "Three hundred made its way downstairs and the machine is none the wiser.";
  const said = { topic: "not_posted", status: "happened", via: "neither" };
  const mock = await startMockProvider(() => ({ text: JSON.stringify(said) }));
  Object.assign(tieout.settings, mock.env());
  await tieout.run("work", "cash", tieout.file("CD-1.txt", caseText({ difference: -300, notes }))).finally(mock.close);

  const suggestion = page.getByRole("region", { name: "Decision" }).getByRole("heading");
  const take = page.getByRole("button", { name: "Take the model's" });
  await page.goto("/default/cash/queue/CD-1");
  await expect(suggestion).toHaveText("True difference");
  await expect(page.getByText("The record would be: Missed entry")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("t");
  await expect(suggestion).toHaveText("Missed entry");
  await expect(take).toBeHidden();
  await page.keyboard.press("u");
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await expect(take).toBeVisible();
});
