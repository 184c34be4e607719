// A word or two of state.
import clsx from "clsx";
import type { ComponentProps } from "react";
import { type Tone, TONE_FILL, TONE_TEXT } from "./tone";

export function Badge({ tone = "neutral", className, ...rest }: { tone?: Tone } & ComponentProps<"span">) {
  return <span className={clsx("badge", TONE_FILL[tone], TONE_TEXT[tone], className)} {...rest} />;
}

export interface Look {
  label: string;
  tone: Tone;
}

export function Badges({ looks }: { looks: Look[] }) {
  return looks.map(({ label, tone }) => (
    <Badge key={label} tone={tone}>
      {label}
    </Badge>
  ));
}
