// Tells a mail's own header lines, forwarded ones too, from the fields of the alert that it carries.
import { linesOf, type Passage, passageAt } from "@/lib/core/span";

const HEADER =
  /^[\s>*]*(from|to|cc|bcc|reply-to|subject|date|sent|message-id|importance|mime-version|content-[a-z-]+)\*{0,2}:\s*/i;
const FORWARDED = /^[\s>]*(?:subject: *(?:fwd?|fw|tr|wg):|-* ?(?:begin )?forwarded message|-+ ?original message)/im;
const QUOTED_ON = /^[\s>]*On (.{8,60}?\d:\d\d(?: ?[AP]M)?(?: [A-Z]{3,4}| [+-]\d{4})?),? .{0,120}wrote:\s*$/;

export interface Mail {
  /** Every header line but the subjects, which are free text. */
  headers: Passage[];
  /** The caption of each subject line. */
  subjectCaptions: Passage[];
  /** The innermost message's date. */
  date: Passage | null;
  /** Whether that date is only the forwarder's, and so later than the alert. */
  forwardersDate: boolean;
}

export function readMail(text: string): Mail {
  const mail: Mail = { headers: [], subjectCaptions: [], date: null, forwardersDate: false };
  let block: { name: string; line: Passage; value: Passage }[] = [];
  let dates = 0;
  const close = () => {
    const addressed = block.some(({ name }) => name !== "date" && name !== "sent");
    for (const { name, line, value } of addressed ? block : []) {
      if (name === "subject") mail.subjectCaptions.push(passageAt(text, { start: line.start, end: value.start }));
      else mail.headers.push(line);
      if (name !== "date" && name !== "sent") continue;
      mail.date = value;
      dates++;
    }
    block = [];
  };
  const lines = linesOf(text);
  for (const line of lines) {
    const [lead, name] = HEADER.exec(line.text.slice(0, 200)) ?? [];
    if (lead && name)
      block.push({
        name: name.toLowerCase(),
        line,
        value: passageAt(text, { start: line.start + lead.length, end: line.end }),
      });
    else close();
    if (line.text.length < 240 && QUOTED_ON.test(line.text)) mail.headers.push(line);
  }
  close();
  const forwardedAt = lines.find((line) => FORWARDED.test(line.text.slice(0, 80)));
  const dateFollows =
    mail.date !== null &&
    forwardedAt !== undefined &&
    !/subject/i.test(forwardedAt.text) &&
    mail.date.start > forwardedAt.end;
  mail.forwardersDate = forwardedAt !== undefined && dates < 2 && !dateFollows;
  return mail;
}
