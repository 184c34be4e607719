// A disposition, code or verdict, in its desk's words and tone.
import { Badge } from "@/components/ui/badge";
import type { Tone } from "@/components/ui/tone";
import type { Code } from "@/lib/desks/desk";

const TONES: Record<Code["tone"], Tone> = { action: "accent", settled: "neutral", attention: "warn", lost: "bad" };

export function labelOf(codes: Code[], code: string | null): string {
  return codes.find((known) => known.code === code)?.label ?? code ?? "No decision";
}

export function toneOf(codes: Code[], code: string | null): Tone {
  return TONES[codes.find((known) => known.code === code)?.tone ?? "attention"];
}

export function CodeBadge({ codes, code }: { codes: Code[]; code: string | null }) {
  return <Badge tone={toneOf(codes, code)}>{labelOf(codes, code)}</Badge>;
}
