// A message that stays on the page.
import clsx from "clsx";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { type Tone, TONE_FILL, TONE_TEXT } from "./tone";

const ICONS = { neutral: Info, accent: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

interface Props {
  tone?: Tone;
  title?: ReactNode;
  /** Set it on a notice that appears in answer to an act, so that it is read out. */
  role?: "alert" | "status";
  actions?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Notice({ tone = "neutral", title, role, actions, className, children }: Props) {
  const Icon = ICONS[tone];
  return (
    <div role={role} className={clsx("flex items-start gap-2.5 rounded-md px-3 py-2", TONE_FILL[tone], className)}>
      <Icon className={clsx("mt-0.5 size-4 shrink-0", TONE_TEXT[tone])} />
      <div className="min-w-0 flex-1 wrap-anywhere">
        {title && <p className={clsx("font-medium", TONE_TEXT[tone])}>{title}</p>}
        {children}
      </div>
      {actions && <div className="flex items-center gap-2 self-center">{actions}</div>}
    </div>
  );
}
