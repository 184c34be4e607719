// A small question, and a way to put it to a mock provider through the real path.
import { onTestFinished } from "vitest";
import { z } from "zod";
import { connect } from "@/lib/model/provider";
import { ask } from "@/lib/workflow/model/ask";
import { freshContext } from "../support/context";
import { startMockProvider } from "../support/mock-provider";

export const GOOD = { text: '{"colour":"red"}' };

export const questionAbout = (text = "The door is red.", names = []) => ({
  prompt: {
    parts: [
      { name: "role", role: "system", text: "Name the colour in the text." },
      { name: "document", role: "user", text },
    ],
    replySchema: z.strictObject({ colour: z.string().max(40) }),
    maxOutputTokens: 50,
    names,
    withheld: [],
  },
  answer: ({ colour }) => colour,
});

/** `replies` is a function of the request, or a list whose last reply repeats. */
export async function mockFor(replies, options?) {
  const mock = await startMockProvider(
    Array.isArray(replies) ? (_, at) => replies[at] ?? replies.at(-1) : replies,
    options,
  );
  onTestFinished(mock.close);
  return mock;
}

export async function rig(protocol, replies, settings = {}, options?) {
  const mock = await mockFor(replies, options);
  const context = freshContext();
  const provider = await connect(mock.settings(protocol, settings));
  const put = (more = {}, question = questionAbout()) =>
    ask(context, provider, question, { owner: "run:1", slot: "a", ...more });
  return { mock, context, put };
}

/** A desk's opinion of one document, from replies by stage. A stage that has none is answered with a yes. */
export function opinionFrom(reader, subject, policy, replies, books = null) {
  const questions = [...reader.questions(subject, policy, false)];
  const heard = questions.map(([stage, { prompt, answer }]) =>
    answer(prompt.replySchema.parse(replies[stage] ?? { answer: "yes" })),
  );
  return reader.opinion(subject, heard, policy, books);
}
