// Headline figures: a page's lead, a row of figures, the overview's tiles and the architecture's stations.
import clsx from "clsx";
import { ArrowRight } from "lucide-react";
import Link from "next/link";
import { Stat, Stats } from "@/components/ui/stat";
import { capitalised, sentenceCase } from "@/lib/core/words";
import type { Figure, Lead, Prose, Station, Tile } from "@/lib/report/blocks";
import { Source } from "./panel";
import { Command, DashMark, ValueText, Words } from "./words";

function FigureText({ value }: Pick<Figure, "value">) {
  return value.text === null ? <DashMark /> : <ValueText value={value} />;
}

/** Beside a large figure: its hint, or what its dash means. */
function Aside({ value }: Pick<Figure, "value">) {
  const unmeasured = value.text === null;
  return (
    <span aria-hidden={unmeasured} className="ml-2 text-sm font-normal tracking-normal text-muted">
      {unmeasured ? "not measured" : value.hint}
    </span>
  );
}

export function LeadView({ lead: { label, value, sentence, source } }: { lead: Lead }) {
  return (
    <section aria-label="In short" className="space-y-2 rounded-lg border bg-canvas px-5 py-4">
      <div>
        <p className="font-medium text-muted">{capitalised(label)}</p>
        <p className="text-3xl font-semibold tracking-tight tabular-nums">
          <FigureText value={value} />
          <Aside value={value} />
        </p>
      </div>
      <p className="max-w-4xl text-base">
        <Words prose={sentence} />
      </p>
      {value.text === null && (
        <p className="text-muted">
          To measure it, run <Command command={value.command} />
        </p>
      )}
      {source && <Source source={source} />}
    </section>
  );
}

export function FigureRow({ figures, source }: { figures: Figure[]; source?: Prose }) {
  return (
    <div className="break-inside-avoid space-y-1.5">
      <Stats>
        {figures.map(({ label, value }) => (
          <Stat
            key={label}
            label={label}
            value={<FigureText value={value} />}
            hint={value.text === null ? <Words prose={value} /> : value.hint}
          />
        ))}
      </Stats>
      {source && <Source source={source} />}
    </div>
  );
}

export function Tiles({ groups }: { groups: { question: string; tiles: Tile[] }[] }) {
  return (
    <div className="grid gap-x-3 gap-y-5 sm:grid-cols-2 lg:grid-cols-4 print:grid-cols-4">
      {groups.map(({ question, tiles }) => (
        <section key={question} className="min-w-0 space-y-2">
          <h2 className="font-semibold">{question}</h2>
          {tiles.map(({ number, title, href, label, value }) => (
            <Link
              key={number}
              prefetch={false}
              href={href}
              className="block break-inside-avoid rounded-lg border px-3.5 py-2.5 hover:border-accent hover:bg-canvas"
            >
              <span className="flex justify-between font-medium text-accent">
                {title} <span className="text-xs font-normal text-muted tabular-nums">Step {number}</span>
              </span>
              <span className="block text-xl font-semibold tracking-tight tabular-nums">
                <FigureText value={value.text === null ? value : { text: value.text, tone: value.tone }} />
                {value.text === null && <Aside value={value} />}
              </span>
              <span className="block text-xs text-muted">{label}</span>
            </Link>
          ))}
        </section>
      ))}
    </div>
  );
}

const failed = ({ value }: Figure) => value.text !== null && (value.tone === "bad" || value.tone === "warn");

export function Stations({ stations }: { stations: Station[] }) {
  return (
    <ol className="grid gap-6 lg:auto-cols-fr lg:grid-flow-col print:auto-cols-fr print:grid-flow-col">
      {stations.map(({ title, does, href, marks }, at) => (
        <li
          key={title}
          className={clsx("relative flex flex-col rounded-lg border p-3", marks.some(failed) && "border-warn")}
        >
          {at > 0 && (
            <ArrowRight className="absolute -top-5 left-1/2 size-4 rotate-90 text-muted lg:top-4 lg:-left-5 lg:rotate-0 print:top-4 print:-left-5 print:rotate-0" />
          )}
          <Link prefetch={false} href={href} className="link font-semibold">
            {title}
          </Link>
          <p className="mt-1 mb-3 flex-1 text-xs text-muted">{does}</p>
          {marks.map(({ label, value }) => (
            <p key={label} className="flex justify-between gap-2 border-t py-1 text-xs tabular-nums last:pb-0">
              {sentenceCase(label)} <FigureText value={value} />
            </p>
          ))}
        </li>
      ))}
    </ol>
  );
}
