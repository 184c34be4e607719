// How the dispute desk asks a model to read.
import type { ModelReader } from "../../prompt";
import type { AlertFacts } from "../facts";
import type { AlertPolicy } from "../policy";
import { groundReading } from "./ground";
import { type Quotations, readingPrompt } from "./reading-prompt";
import { askAboutTie } from "./tie";

export const alertsModelReader: ModelReader<AlertPolicy, AlertFacts> = {
  reading(subject, policy, books) {
    // A payload's fields are the network's own, and nothing that a model read could outrank them.
    if (subject.document.form === "payload") return null;
    return {
      prompt: readingPrompt(subject.document),
      answer: (reply: Quotations) => groundReading(subject, reply, policy, books),
    };
  },
  followUp: askAboutTie,
};
