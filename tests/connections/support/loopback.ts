// Real servers on this computer: a receiver of posts, a mail server, and a line that can be cut.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect, createServer as createTcpServer } from "node:net";
import path from "node:path";
import { buffer, text } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";

export async function listening(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.unref().address().port;
}

/** Its own authority: name `file` in NODE_EXTRA_CA_CERTS. */
export function certificateIn(folder) {
  const [file, keyFile] = ["cert.pem", "key.pem"].map((name) => path.join(folder, name));
  const words =
    "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=localhost -addext subjectAltName=DNS:localhost,IP:127.0.0.1";
  execFileSync("openssl", [...words.split(" "), "-out", file, "-keyout", keyFile], { stdio: "ignore" });
  return { file, keyFile, cert: readFileSync(file), key: readFileSync(keyFile) };
}

/** Each of `answers` serves once, and then it answers 200: a status, a status with headers, "drop" or "hang". */
export async function receiver() {
  const [posts, answers] = [[], []];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    posts.push({ url: request.url, headers: request.headers, body, event: JSON.parse(body || "null") });
    const answer = answers.shift() ?? 200;
    if (answer === "drop") request.socket.destroy();
    else if (answer !== "hang") response.writeHead(...[answer].flat()).end();
  });
  return { posts, answers, url: `http://127.0.0.1:${await listening(server)}/hook` };
}

/** Each of `faults` serves once: "busy", or "drop", which keeps the mail and never says so. */
export async function mailServer({ key, cert } = {}) {
  const [mails, faults, sockets] = [[], [], []];
  const smtp = new SMTPServer({
    ...{ key, cert, authOptional: !key, disabledCommands: key ? [] : ["STARTTLS"], disableReverseLookup: true },
    onAuth: ({ username, password }, _, done) =>
      password === "post-4471" ? done(null, { user: username }) : done(new Error("No.")),
    onRcptTo: ({ address }, _, done) => done(address.startsWith("gone@") ? new Error("No such user.") : null),
    async onData(stream, { envelope, secure }, done) {
      const raw = await buffer(stream);
      const fault = faults.shift();
      if (fault === "busy") return done(Object.assign(new Error("Later."), { responseCode: 451 }));
      mails.push({
        ...(await PostalMime.parse(raw)),
        raw: String(raw),
        secure,
        recipients: envelope.rcptTo.map(({ address }) => address),
      });
      if (fault === "drop") sockets.at(-1).destroy();
      else done();
    },
  }).on("error", () => null);
  smtp.server.on("connection", (socket) => sockets.push(socket));
  return { mails, faults, port: await listening(smtp.server) };
}

/** Passes bytes to a port. Once `left` more have come back, it calls `onCut`, if set, and drops the connection. */
export async function lineTo(port) {
  const line = { left: Infinity, onCut: null, port: 0 };
  const server = createTcpServer((near) => {
    const far = connect(port, "127.0.0.1");
    const cut = () => [near, far].forEach((socket) => socket.destroy());
    near
      .on("error", cut)
      .on("close", cut)
      .pipe(far)
      .on("error", cut)
      .on("end", () => near.end());
    far.on("data", (chunk) => {
      if ((line.left -= chunk.length) >= 0) return near.write(chunk);
      line.left = Infinity;
      line.onCut?.();
      cut();
    });
  });
  return Object.assign(line, { port: await listening(server) });
}
