// Sums a run's calls: tokens by bucket and by prompt part, retries and latency.
import { percentile, sum } from "@/lib/core/statistics";
import { type Call, replyMilliseconds, type Usage } from "@/lib/model/call";
import type { SlottedCall } from "./answer";
import type { Spend } from "./results";

function totalUsage(usages: Usage[]): Usage {
  const total = (bucket: keyof Usage) => {
    const counts = usages.flatMap((usage) => usage[bucket] ?? []);
    return counts.length === 0 ? null : sum(counts);
  };
  return {
    input: total("input"),
    cacheRead: total("cacheRead"),
    cacheWrite: total("cacheWrite"),
    output: total("output"),
    reasoning: total("reasoning"),
  };
}

function tokensByPart(calls: Call[]): Spend["parts"] {
  const tokens: Record<string, number> = {};
  const add = (name: string, count = 0) => (tokens[name] = (tokens[name] ?? 0) + count);
  for (const { request, partTokens } of calls) {
    if (!partTokens) return null;
    request.parts.forEach(({ name }, place) => add(name, partTokens.parts[place]));
    add("framing", partTokens.framing);
  }
  if (calls.length === 0) return null;
  const measured = calls.every(({ partTokens }) => partTokens?.method === "measured");
  return { method: measured ? "measured" : "apportioned", tokens };
}

function latencyOf(calls: Call[]): Spend["milliseconds"] {
  const times = calls.flatMap((call) => replyMilliseconds(call) ?? []);
  if (times.length === 0) return null;
  const at = (percent: number) => percentile(times, percent) ?? 0;
  return { p50: at(50), p95: at(95), p99: at(99), total: sum(times) };
}

/** One list of calls for each case or pair. A call that several share is counted once. */
export function spendOf(callsByCase: readonly SlottedCall[][]): Spend {
  const calls = [...new Map(callsByCase.flat().map((call) => [call.key, call])).values()];
  const measured = calls.filter(({ reply }) => reply && reply.usage.input !== null && reply.usage.output !== null);
  return {
    calls: calls.length,
    sent: callsByCase.filter((own) => own.length > 0).length,
    retries: sum(calls.map(({ attempts }) => Math.max(0, attempts.length - 1))),
    failed: calls.filter(({ failed }) => failed).length,
    measuredCalls: measured.length,
    usage: totalUsage(measured.flatMap(({ reply }) => reply?.usage ?? [])),
    parts: tokensByPart(measured),
    milliseconds: latencyOf(calls),
  };
}
