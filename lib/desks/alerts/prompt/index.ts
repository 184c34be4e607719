// How the dispute desk asks a model: to quote the alert's facts, and where that is in doubt, how much is disputed.
import type { ModelReader, Question } from "../../prompt";
import type { AlertFacts } from "../facts";
import type { AlertPolicy } from "../policy";
import { askAboutExtent } from "./extent";
import { bearsOnExtent, type Heard, opinionOf } from "./opinion";
import { type Quotations, readingPrompt } from "./reading-prompt";
import { askAboutTie } from "./tie";

export const alertsModelReader: ModelReader<AlertPolicy, AlertFacts, Heard> = {
  questions(subject) {
    const questions = new Map<string, Question<Heard>>();
    // A payload's fields are the network's own, and nothing that a model read could outrank them.
    if (subject.document.form === "payload") return questions;
    questions.set("read", { prompt: readingPrompt(subject.document), answer: (quoted: Quotations) => ({ quoted }) });
    const check = subject.reading.doubts.some(bearsOnExtent) && askAboutExtent(subject, (holds) => ({ holds }));
    return check ? questions.set("check", check) : questions;
  },
  opinion: opinionOf,
  followUp: askAboutTie,
};
