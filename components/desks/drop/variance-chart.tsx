"use client";
// A bank's variances, coloured by the team that counted, over the tolerance band.
import { Bar, BarChart, CartesianGrid, ReferenceArea, ReferenceLine, Tooltip, XAxis, YAxis } from "recharts";
import { ChartFrame } from "@/components/charts/frame";
import { AXIS, GRID, seriesColour, toneColour, TOOLTIP } from "@/components/charts/theme";
import { dayAndMonth, type Point, teamsOf } from "./points";

const BAND_COLOUR = toneColour("neutral");
const showFigure = (value: unknown) => Number(value).toFixed(2);

export default function VarianceChart({ points }: { points: Point[] }) {
  const teams = teamsOf(points);
  const legend = teams.map((team, index) => ({ label: team, colour: seriesColour(index) }));
  return (
    <ChartFrame
      label={`The variances of the last ${points.length} sessions, by team, against the tolerance band`}
      legend={[...legend, { label: "Tolerance band", colour: `color-mix(in srgb, ${BAND_COLOUR} 25%, transparent)` }]}
      height={200}
      caption="Below zero is short. An incomplete count has no bar."
    >
      <BarChart data={points} margin={{ top: 4, right: 20, bottom: 0, left: 0 }} barCategoryGap="15%">
        <CartesianGrid {...GRID} />
        <XAxis {...AXIS} dataKey="date" tickFormatter={dayAndMonth} minTickGap={28} />
        <YAxis {...AXIS} width={44} />
        <Tooltip {...TOOLTIP} formatter={showFigure} />
        {points.map(
          ({ date, band }, index) =>
            band !== null && (
              <ReferenceArea
                key={index}
                x1={date}
                x2={date}
                y1={-band}
                y2={band}
                ifOverflow="extendDomain"
                fill={BAND_COLOUR}
                fillOpacity={0.14}
                shapeRendering="crispEdges"
              />
            ),
        )}
        <ReferenceLine y={0} stroke={AXIS.stroke} />
        {legend.map(({ label, colour }) => (
          <Bar
            key={label}
            name={label}
            stackId="variance"
            dataKey={({ team, variance }: Point) => (team === label ? variance : null)}
            fill={colour}
            maxBarSize={32}
            isAnimationActive={false}
          />
        ))}
      </BarChart>
    </ChartFrame>
  );
}
