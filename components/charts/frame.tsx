"use client";
// The frame of every chart: its size, its legend, and its meaning in words for those who cannot see it.
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { ResponsiveContainer } from "recharts";

interface Props {
  /** What the chart shows, in a sentence. */
  label: string;
  height?: number;
  legend?: { label: string; colour: string }[];
  caption?: ReactNode;
  /** One Recharts chart. */
  children: ReactElement;
}

/** A chart takes several times as long to draw as the page around it, which must be on screen first. */
const DRAW_AFTER_MS = 150;

export function ChartFrame({ label, height = 220, legend = [], caption, children }: Props) {
  const [drawn, setDrawn] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDrawn(true), DRAW_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <figure aria-label={label} className="min-w-0 space-y-2">
      {legend.length > 0 && (
        <ul className="flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted">
          {legend.map((entry) => (
            <li key={entry.label} className="flex items-center gap-1.5">
              <span className="size-2.5 rounded-xs" style={{ background: entry.colour }} />
              {entry.label}
            </li>
          ))}
        </ul>
      )}
      {/* Recharts draws only in the browser; the fixed height keeps the page from jumping when it does. */}
      <div
        style={{ height }}
        className="tabular-nums print:h-auto! print:[&_div]:h-auto! print:[&_div]:w-full! print:[&_svg]:h-auto!"
      >
        {drawn && (
          <ResponsiveContainer height={height} initialDimension={{ width: 480, height }}>
            {children}
          </ResponsiveContainer>
        )}
      </div>
      {caption && <figcaption className="text-xs text-muted">{caption}</figcaption>}
    </figure>
  );
}
