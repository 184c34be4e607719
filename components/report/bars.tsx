"use client";
// The report's one chart: horizontal bars, stacked by series, with intervals and hatching.
import { useId } from "react";
import { Bar, BarChart, CartesianGrid, ErrorBar, Rectangle, type RectangleProps, XAxis, YAxis } from "recharts";
import { ChartFrame } from "@/components/charts/frame";
import { AXIS, GRID, seriesColour } from "@/components/charts/theme";
import { sum } from "@/lib/core/statistics";
import type { ChartBlock } from "@/lib/report/blocks";
import { SHOW_UNIT } from "@/lib/report/cells";

const ROW_HEIGHT = 30;
const AXIS_HEIGHT = 52;
const CHARACTER_WIDTH = 6.4;
const INK = { ...AXIS.tick, fill: "var(--color-ink)", fontSize: 12 };

const widthFor = (texts: string[]) => 16 + CHARACTER_WIDTH * Math.max(...texts.map(({ length }) => length));

export function Bars({ title, axis, unit, series, bars }: Omit<ChartBlock, "kind">) {
  const hatch = useId();
  const data = bars.map(({ values, interval }, place) => {
    const total = sum(values);
    return { place, ...values, whisker: interval && [total - interval[0], interval[1] - total] };
  });
  const names = (side: "label" | "text") => ({
    ...AXIS,
    type: "category" as const,
    dataKey: "place",
    tick: INK,
    interval: 0,
    width: widthFor(bars.map((bar) => bar[side])),
    tickFormatter: (place: number) => bars[place]?.[side].replaceAll(" ", "\u00a0") ?? "",
  });
  const shapeOf = (at: number) =>
    function Shape({ index, ...box }: RectangleProps & { index: number }) {
      const fill = bars[index]?.hatched ? `url(#${hatch}-${at})` : seriesColour(at);
      return <Rectangle x={box.x} y={box.y} width={box.width} height={box.height} fill={fill} />;
    };
  const legend = series.map((label, at) => ({ label, colour: seriesColour(at) }));
  return (
    <ChartFrame
      label={`${title}: ${bars.map(({ label, text }) => `${label} ${text}`).join(", ")}`}
      height={AXIS_HEIGHT + ROW_HEIGHT * bars.length}
      legend={series.length > 1 ? legend : []}
    >
      <BarChart data={data} layout="vertical" accessibilityLayer={false} margin={{ top: 0, bottom: 0 }}>
        <defs>
          {series.map((name, at) => (
            <pattern
              key={name}
              id={`${hatch}-${at}`}
              width={6}
              height={6}
              patternUnits="userSpaceOnUse"
              patternTransform="rotate(45)"
            >
              <rect width={2.5} height={6} fill={seriesColour(at)} />
            </pattern>
          ))}
        </defs>
        <CartesianGrid {...GRID} vertical horizontal={false} />
        <XAxis
          {...AXIS}
          type="number"
          height={AXIS_HEIGHT - 8}
          domain={[0, unit === "percent" ? 100 : "auto"]}
          niceTicks={unit === "percent" ? "auto" : "snap125"}
          tickFormatter={SHOW_UNIT[unit]}
          label={{ value: axis, position: "insideBottom", ...AXIS.tick }}
        />
        <YAxis {...names("label")} />
        <YAxis {...names("text")} yAxisId="figures" orientation="right" axisLine={false} />
        {series.map((name, at) => (
          <Bar key={name} dataKey={String(at)} stackId="all" barSize={14} shape={shapeOf(at)} isAnimationActive={false}>
            {at === series.length - 1 && (
              <ErrorBar dataKey="whisker" direction="x" width={4} stroke="var(--color-ink)" isAnimationActive={false} />
            )}
          </Bar>
        ))}
      </BarChart>
    </ChartFrame>
  );
}
