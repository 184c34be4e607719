// Puts one question to a model: redacted, counted against the cap, and written down before and after each attempt.
import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { countAttempt, latestCallRow, updateCall } from "@/db/calls";
import type { Question } from "@/lib/desks/prompt";
import type { Call } from "@/lib/model/call";
import { type Journal, type Provider, ProviderStop } from "@/lib/model/provider";
import { requestFor } from "@/lib/model/request";
import { type Verdict, verdictOf } from "@/lib/model/verdict";
import type { Context } from "../context";
import { callOf, type CallPlace, capDay, storeCall } from "./calls";

export interface AskOptions extends CallPlace {
  signal?: AbortSignal;
  /** Buys a new reply where the stored one gave no verdict. A run does so only after most of its calls failed, or it would hide the model's faults. */
  retryUnusable?: boolean;
}

/** The call that is being made, and its row once it has one. */
interface Entry {
  id: number | undefined;
  call: Call;
}

/** Takes up the slot's last call when it asked the same, so that no finished call is bought twice. */
function entryFor(context: Context, provider: Provider, question: Question<unknown>, options: AskOptions): Entry {
  const { owner, slot, retryUnusable } = options;
  const sent = requestFor(question.prompt, provider.settings);
  const row = latestCallRow(context.store, { workspaceId: context.workspace.id, owner, slot });
  const call = row && callOf(row);
  const spent = retryUnusable && call?.reply && verdictOf(question, call).kind === "no_verdict";
  if (call && !spent && isDeepStrictEqual(call.request, sent.request)) return { id: row.id, call };
  return { id: undefined, call: { key: randomUUID(), ...sent, attempts: [], reply: null, partTokens: null } };
}

/** Throws a ProviderStop when no further call can succeed for now, or the signal's reason. */
export async function ask<Result>(
  context: Context,
  provider: Provider,
  question: Question<Result>,
  options: AskOptions,
): Promise<{ call: Call; verdict: Verdict<Result> }> {
  const { store } = context;
  const { owner, slot, signal } = options;
  const entry = entryFor(context, provider, question, options);
  const save = (changes: Partial<Call>) => {
    entry.call = { ...entry.call, ...changes };
    if (entry.id === undefined) entry.id = storeCall(context, { owner, slot }, entry.call);
    else updateCall(store, entry.id, { body: JSON.stringify(entry.call) });
  };
  const cap = provider.settings.MAX_CALLS_PER_DAY;
  const journal: Journal = {
    sending: (attempt) =>
      store.write(() => {
        if (!countAttempt(store, capDay(), cap)) {
          throw new ProviderStop(
            `Today's cap of ${cap} model calls is reached. Raise MAX_CALLS_PER_DAY, or carry on after midnight UTC.`,
          );
        }
        save({ attempts: [...entry.call.attempts, attempt] });
      }),
    ended: (attempt, reply) => save({ attempts: entry.call.attempts.with(-1, attempt), reply }),
  };

  if (!entry.call.reply) await provider.send(entry.call.request, journal, signal);
  const { request, reply, partTokens } = entry.call;
  if (reply && !partTokens) save({ partTokens: await provider.countParts(request, reply) });

  const verdict = verdictOf(question, entry.call);
  if (entry.id !== undefined)
    updateCall(store, entry.id, { failure: verdict.kind === "answered" ? null : verdict.why });
  return { call: entry.call, verdict };
}
