// A desk's latest weeks as bars. They are plain links, so each leads to its records by mouse or by keyboard.
import Link from "next/link";
import { seriesColour } from "@/components/charts/theme";
import { searchOf } from "@/components/queue/address";
import { showMoney } from "@/lib/core/money";
import { sum } from "@/lib/core/statistics";
import { counted } from "@/lib/core/words";
import type { Week } from "@/lib/workflow/briefing/trend";

interface Series {
  name: string;
  colour: string;
  of(week: Week): number;
}

const RECORDS: Series[] = [
  { name: "Open", colour: seriesColour(2), of: ({ open }) => open },
  { name: "By people", colour: seriesColour(0), of: ({ byPeople }) => byPeople },
  { name: "By rules", colour: seriesColour(1), of: ({ byRule }) => byRule },
];
const GROSS: Series[] = [{ name: "Gross", colour: seriesColour(5), of: ({ gross }) => gross?.minor ?? 0 }];

interface Props {
  title: string;
  queue: string;
  weeks: Week[];
  series: Series[];
  tell(week: Week): string;
}

function Bars({ title, queue, weeks, series, tell }: Props) {
  const heightOf = (week: Week) => sum(series.map(({ of }) => of(week)));
  const [highest] = weeks.toSorted((a, b) => heightOf(b) - heightOf(a));
  if (!highest || heightOf(highest) === 0) return null;
  const used = series.length > 1 ? series.filter(({ of }) => weeks.some(of)) : [];
  return (
    <figure aria-label={title} className="min-w-0 space-y-1.5 text-xs text-muted">
      <figcaption className="flex flex-wrap items-center gap-x-3">
        <span className="mr-auto font-medium text-ink">{title}</span>
        {used.map(({ name, colour }) => (
          <span key={name} className="flex items-center gap-1">
            <span className="size-2 rounded-xs" style={{ background: colour }} /> {name}
          </span>
        ))}
      </figcaption>
      <div className="grid h-16 auto-cols-fr grid-flow-col gap-1 border-b">
        {weeks.map((week) => {
          const label = `Week of ${week.from}: ${tell(week)}`;
          const href = queue + searchOf({ view: "all", from: week.from, to: week.to });
          if (heightOf(week) === 0) return <span key={week.from} />;
          return (
            <Link
              key={week.from}
              href={href}
              prefetch={false}
              title={label}
              aria-label={label}
              className="flex flex-col justify-end hover:bg-sunken"
            >
              {series.map(({ name, colour, of }) => (
                <span
                  key={name}
                  style={{
                    background: colour,
                    minHeight: Math.sign(of(week)),
                    height: `${(100 * of(week)) / heightOf(highest)}%`,
                  }}
                />
              ))}
            </Link>
          );
        })}
      </div>
      <p className="flex justify-between gap-2 tabular-nums">
        <span>{weeks[0]?.from}</span>
        <span className="truncate">Highest: {tell(highest).split(";")[0]}</span>
        <span>{weeks.at(-1)?.to}</span>
      </p>
    </figure>
  );
}

export function Trend({ amountWord, ...shared }: Pick<Props, "queue" | "weeks"> & { amountWord: string }) {
  const tellRecords = ({ open, byPeople, byRule }: Week) =>
    `${counted(open + byPeople + byRule, "record")}; ${open} open, ${byPeople} settled by people, ${byRule} by rules`;
  return (
    <div className="grid gap-x-8 gap-y-4 border-t px-4 py-3 empty:hidden sm:grid-cols-2">
      <Bars {...shared} title="Records by week" series={RECORDS} tell={tellRecords} />
      <Bars
        {...shared}
        title={`${amountWord} by week, gross`}
        series={GROSS}
        tell={({ gross }) => (gross ? showMoney(gross) : "")}
      />
    </div>
  );
}
