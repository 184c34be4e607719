// Notices by SMTP, as plain text.
import { createTransport } from "nodemailer";
import { SCHEMAS, settingsOf } from "../settings";
import { noticeSchema, type Send } from "./outlet";

const USUAL_PORTS = { tls: 465, starttls: 587, none: 25 };

export const sendEmail: Send = async (endpoint, { uid, body }) => {
  const { host, port, security, user, from, to } = settingsOf(SCHEMAS.email, endpoint);
  const { title, lines } = noticeSchema.parse(JSON.parse(body));
  const transport = createTransport({
    ...{ host, port: port ?? USUAL_PORTS[security], auth: user ? { user, pass: endpoint.secret } : undefined },
    ...{ secure: security === "tls", requireTLS: security === "starttls", ignoreTLS: security === "none" },
    ...{ connectionTimeout: 20_000, greetingTimeout: 20_000, socketTimeout: 60_000 },
  });
  const { rejected } = await transport.sendMail({
    ...{ from: { name: "Tieout", address: from }, to, subject: title },
    text: lines.map(({ text, url }) => `${text}\n${url}\n`).join("\n"),
    // A mailbox drops a second copy with the same id, should the first have been taken but never acknowledged.
    messageId: `<${uid}@${from.split("@")[1]}>`,
    headers: { "Auto-Submitted": "auto-generated" },
  });
  return rejected.length > 0 ? `The server refused ${rejected.join(", ")}. The others have the notice.` : null;
};
