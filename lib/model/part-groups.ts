// A prompt's parts as a reader sees them: the turns of its worked examples are one part.
import { sum } from "@/lib/core/statistics";
import type { Call } from "./call";

export const partGroupName = (name: string) => (name.startsWith("example") ? "examples" : name);

export function partGroups({ request, partTokens }: Pick<Call, "request" | "partTokens">) {
  return [...new Set(request.parts.map(({ name }) => partGroupName(name)))].map((name) => {
    const places = request.parts.flatMap((part, at) => (partGroupName(part.name) === name ? at : []));
    return {
      name,
      text: places.map((at) => request.parts[at]?.text).join("\n\n"),
      tokens: sum(places.map((at) => partTokens?.parts[at] ?? 0)),
    };
  });
}
