// Buttons, and links that look like them.
import clsx from "clsx";
import Link from "next/link";
import type { ComponentProps } from "react";
import { Kbd } from "./kbd";

const VARIANTS = {
  primary: "border-transparent bg-accent-solid text-on-accent hover:brightness-95",
  secondary: "border-line-strong bg-surface text-ink hover:bg-sunken",
  ghost: "border-transparent text-muted hover:bg-hover hover:text-ink",
  danger: "border-bad/40 bg-bad-soft text-bad hover:border-bad",
};
const SIZES = { sm: "h-7 px-2 text-xs", md: "h-8 px-3", icon: "size-7 pointer-coarse:w-9" };

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

/** For a plain `<a>`, such as a download. */
export function buttonClass({ variant = "secondary", size = "md", className }: Look = {}): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md border font-medium whitespace-nowrap",
    "disabled:pointer-events-none disabled:opacity-50 pointer-coarse:h-9 print:hidden [&_svg]:size-3.5 [&_svg]:shrink-0",
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}

/** `shortcut` only shows the key; `useKeys` binds it. */
export function Button({
  variant,
  size,
  className,
  shortcut,
  children,
  ...rest
}: Look & ComponentProps<"button"> & { shortcut?: string }) {
  return (
    <button type="button" aria-keyshortcuts={shortcut} className={buttonClass({ variant, size, className })} {...rest}>
      {children}
      {shortcut && (
        <span aria-hidden className="-mr-1 flex pointer-coarse:hidden">
          <Kbd>{shortcut}</Kbd>
        </span>
      )}
    </button>
  );
}

export function ButtonLink({ variant, size, className, ...rest }: Look & ComponentProps<typeof Link>) {
  return <Link prefetch={false} className={buttonClass({ variant, size, className })} {...rest} />;
}
