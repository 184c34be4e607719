// Dovecot on loopback, with one user and a folder of its own.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, chownSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import { freePort } from "../../e2e/support/server";
import { scratchFolder } from "../../support/context";
import { findDovecot } from "./find-dovecot.mjs";
import { certificateIn } from "./loopback";

export const PASSWORD = "mail-7731-quince";

const idOf = (...words) => execFileSync("id", words, { encoding: "utf8" }).trim();

/** Version 2.4 renamed these settings. */
function ownSettings({ maildir, file, keyFile, uid, gid }) {
  if (/^2\.3\./.test(execFileSync(findDovecot(), ["--version"], { encoding: "utf8" })))
    return `mail_location = maildir:${maildir}\nssl_cert = <${file}\nssl_key = <${keyFile}
      passdb {\n driver = static\n args = password=${PASSWORD}\n}\nuserdb {\n driver = static\n args = uid=${uid} gid=${gid}\n}`;
  return `dovecot_config_version = 2.4.0\ndovecot_storage_version = 2.4.0\nmail_driver = maildir\nmail_path = ${maildir}
    ssl_server_cert_file = ${file}\nssl_server_key_file = ${keyFile}\nmail_uid = ${uid}\nmail_gid = ${gid}
    passdb static {\n password = ${PASSWORD}\n}\nuserdb static {\n}`;
}

export async function dovecot() {
  const folder = scratchFolder();
  const maildir = path.join(folder, "mail");
  const certificate = certificateIn(folder);
  // It will not keep mail as root, and as anyone else it can be no other user.
  const isRoot = process.getuid() === 0;
  const owner = isRoot ? "nobody" : idOf("-un");
  const [uid, gid] = ["-u", "-g"].map((flag) => Number(idOf(flag, owner)));
  chmodSync(folder, 0o755);
  for (const name of ["", "tmp", "new", "cur"]) {
    mkdirSync(path.join(maildir, name));
    chownSync(path.join(maildir, name), uid, gid);
  }
  const [port, plainPort] = [await freePort(), await freePort()];
  const asOneself = `default_internal_user = ${owner}\ndefault_login_user = ${owner}\ndefault_internal_group = ${idOf("-gn")}`;
  const config = path.join(folder, "dovecot.conf");
  writeFileSync(
    config,
    `${ownSettings({ maildir, uid, gid, ...certificate })}\n${isRoot ? "" : asOneself}
    base_dir = ${folder}/run\nstate_dir = ${folder}/state\nlog_path = ${folder}/log\nprotocols = imap\nlisten = 127.0.0.1
    first_valid_uid = 1\nfirst_valid_gid = 1\nauth_failure_delay = 0
    service anvil {\n chroot =\n unix_listener anvil-auth-penalty {\n mode = 0\n }\n}
    service imap-login {\n chroot =\n inet_listener imap {\n port = ${plainPort}\n }\n inet_listener imaps {\n port = ${port}\n }\n}\n`,
  );
  const server = spawn(findDovecot(), ["-F", "-c", config], { stdio: "inherit" });
  onTestFinished(async () => void (server.kill() && (await once(server, "exit"))));
  const answers = () =>
    new Promise((say) =>
      connect(plainPort, "127.0.0.1")
        .once("data", function () {
          say(Boolean(this.destroy()));
        })
        .on("error", () => say(false)),
    );
  await expect.poll(answers, { timeout: 30_000 }).toBe(true);

  let delivered = 0;
  return {
    ...{ port, plainPort, certificate },
    deliver(mail) {
      const [draft, whole] = ["tmp", "new"].map((name) =>
        path.join(maildir, name, `${1_700_000_000 + delivered}.test`),
      );
      writeFileSync(draft, mail, { mode: 0o644 });
      renameSync(draft, whole);
      delivered++;
    },
    /** A maildir writes a mail's flags into its file's name. */
    held: () => ["new", "cur"].flatMap((name) => readdirSync(path.join(maildir, name))),
    /** As after a restore: the folder has another UIDVALIDITY, and its mail other UIDs. */
    renumber() {
      for (const name of readdirSync(maildir).filter((one) => one.startsWith("dovecot")))
        rmSync(path.join(maildir, name));
      writeFileSync(path.join(maildir, "dovecot-uidlist"), "3 V77 N1\n");
      chownSync(path.join(maildir, "dovecot-uidlist"), uid, gid);
    },
    remove: (nth) => rmSync(path.join(maildir, "new", `${1_700_000_000 + nth}.test`)),
  };
}
