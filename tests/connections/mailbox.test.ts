import { expect, onTestFinished, test } from "vitest";
import { Tieout } from "../e2e/support/server";
import { jsonLines } from "../support/command";
import { alertText } from "../support/dispute-desk";
import { emailOf } from "../support/mail";
import { filesWith } from "./support/connected";
import { dovecot, PASSWORD } from "./support/dovecot";
import { findDovecot } from "./support/find-dovecot.mjs";
import { lineTo } from "./support/loopback";

const withDovecot = test.runIf(findDovecot() ?? process.env.CI);

const mail = (id, from = "alerts@network.example", head = "") =>
  `${head}From: Alerts <${from}>\nSubject: Alert\nMessage-ID: <same@network.example>\nDate: Fri, 13 Mar 2026 07:00:00 +0000\n\n${alertText({ id })}`;

async function mailbox(...words) {
  const server = await dovecot();
  const line = await lineTo(words.includes("starttls") ? server.plainPort : server.port);
  const tieout = new Tieout({ NODE_EXTRA_CA_CERTS: server.certificate.file });
  onTestFinished(() => tieout.remove());
  const add = `source add imap mail --host 127.0.0.1 --port ${line.port} --user desk --senders network.example --secret-stdin`;
  expect((await tieout.command([...add.split(" "), ...words], PASSWORD)).status).toBe(0);
  const ids = async (desk = "alerts") =>
    JSON.parse(await tieout.run("export", desk, "--format", "json"))
      .map(({ id }) => id)
      .sort();
  const refused = async () => jsonLines(await tieout.run("source", "refused", "--json"));
  return { server, line, tieout, ids, refused, pull: () => tieout.command(["source", "pull"]) };
}

withDovecot(
  "a dropped line, a kill and a renumbered folder lose and double nothing, and no mail is touched",
  async () => {
    const { server, line, tieout, ids, pull, refused } = await mailbox("--desk", "alerts");
    const all = Array.from({ length: 12 }, (_, n) => `PA-${10 + n}`);
    for (const id of all) server.deliver(`${mail(id)}${"Kind regards.\n".repeat(300)}`);
    server.deliver(mail("PA-90", "alerts@network.example.net"));

    line.left = 20_000;
    expect(await pull()).toMatchObject({
      status: 3,
      stderr: expect.stringContaining("failed: mail: The server dropped the connection."),
    });
    const killed = pull();
    Object.assign(line, { left: 20_000, onCut: () => killed.child.kill("SIGKILL") });
    expect((await killed).signal).toBe("SIGKILL");
    expect((await ids()).length).toSatisfy((count) => count > 1 && count < 12);
    expect((await pull()).status).toBe(1);
    expect(await ids()).toEqual(all);

    // What was undone stays out, though the folder is read again from its start. The new mail gets a UID that was used.
    await tieout.run("import", "undo", "1");
    server.remove(5);
    server.deliver(mail("PA-22"));
    server.renumber();
    expect((await pull()).stderr).toContain("mail: 1 delivery taken in");
    expect(await ids()).toEqual([...all.slice(1), "PA-22"]);
    expect(await refused()).toHaveLength(1);
    expect(server.held()).toSatisfy((names) => names.length === 13 && names.every((name) => !/:2,./.test(name)));
  },
);

withDovecot(
  "mail from others waits unread, and nothing is read without a trusted certificate and the password",
  async () => {
    const { server, tieout, ids, pull, refused } = await mailbox("--desk", "drop", "--security", "starttls");
    const sheet = (bank) =>
      emailOf("Card 4111111111111111", {
        "counts.csv": `bank,gaming_date,team,counted,expected\n${bank},2026-03-02,RED,9.00,9.00\n`,
      });
    server.deliver(sheet("A"));
    server.deliver(`Authentication-Results: mx.shop.example;\n dmarc=fail header.from=b.example\n${sheet("B")}`);
    expect((await pull()).stderr).toContain("a@b.example is not among the allowed senders");
    await tieout.run("source", "set", "mail", "--senders", "A@B.example");
    expect((await tieout.command(["source", "retry"])).status).toBe(1);
    expect([await ids("drop"), await refused()]).toMatchObject([
      ["A-2026-03-02"],
      [{ cause: expect.stringContaining("forged") }],
    ]);
    for (const text of [PASSWORD, "4111111111111111"]) expect(filesWith(tieout.home, text)).toEqual([]);

    const tried = async () => (await tieout.command(["source", "test", "mail"])).stderr;
    await tieout.run("source", "set", "mail", "--mailbox", "Elsewhere");
    expect(await tried()).toContain('The mailbox has no folder "Elsewhere".');
    await tieout.command(["source", "set", "mail", "--secret-stdin"], "wrong");
    expect(await tried()).toContain("The server refused the user or the password.");
    tieout.settings.NODE_EXTRA_CA_CERTS = "";
    expect(await tried()).toContain("certificate is not trusted");
  },
);
