// A whole report page: where it stands among the steps, its lead, its blocks, and what it does not show.
import { ArrowLeft, ArrowRight } from "lucide-react";
import Link from "next/link";
import { Fragment } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Page, PageHeader } from "@/components/ui/page";
import { PrintButton } from "@/components/ui/print-button";
import type { ReportPage } from "@/lib/report/blocks";
import type { Report } from "@/lib/report/report";
import { runChoices } from "@/lib/report/run-choices";
import { STEPS } from "@/lib/report/steps";
import { Blocks, Bullets } from "./blocks";
import { LeadView } from "./figures";
import { StartRun } from "./start-run";
import { ValueText } from "./words";

function StepStrip({ paths, current }: Pick<Report, "paths"> & { current: number }) {
  return (
    <nav aria-label="Steps" className="flex flex-wrap gap-x-0.5 border-b pb-2 text-xs print:hidden">
      {STEPS.map(({ slug, title }, at) => (
        <Link
          key={slug}
          prefetch={false}
          href={paths.step(slug)}
          aria-current={at === current ? "page" : undefined}
          className="rounded-md px-1.5 py-1 text-muted hover:bg-hover hover:text-ink aria-[current]:bg-accent-soft aria-[current]:text-accent"
        >
          {title}
        </Link>
      ))}
    </nav>
  );
}

function Neighbours({ paths, current }: Pick<Report, "paths"> & { current: number }) {
  const [previous, next] = [STEPS[current - 1], STEPS[current + 1]];
  return (
    <div className="flex justify-between">
      <ButtonLink href={previous ? paths.step(previous.slug) : paths.overview()}>
        <ArrowLeft /> {previous?.title ?? "Overview"}
      </ButtonLink>
      <ButtonLink href={next ? paths.step(next.slug) : paths.overview()}>
        {next?.title ?? "Overview"} <ArrowRight />
      </ButtonLink>
    </div>
  );
}

interface Props {
  report: Report;
  page: ReportPage;
  /** The step's slug, on a step's own page. */
  step?: string;
  admin: boolean;
}

export function ReportView({ report, page, step, admin }: Props) {
  const { paths, desk } = report;
  const current = STEPS.findIndex(({ slug }) => slug === step);
  const trail = step || page.trail ? [{ text: "Report", href: paths.overview() }, ...(page.trail ?? [])] : [];
  const eyebrow = (
    <>
      {desk.title}
      {trail.map((value) => (
        <Fragment key={value.href}>
          {" / "}
          <ValueText value={value} />
        </Fragment>
      ))}
    </>
  );
  const actions = (
    <>
      {admin && <StartRun desk={desk.name} {...runChoices(report)} />}
      <PrintButton />
    </>
  );
  return (
    // Wide tables keep their shape on paper.
    <div className="print:[zoom:0.85]">
      <Page>
        <PageHeader eyebrow={eyebrow} title={page.title} description={page.description} actions={actions} />
        {step && <StepStrip paths={paths} current={current} />}
        {page.lead && <LeadView lead={page.lead} />}
        <Blocks blocks={page.blocks} seat={{ desk: desk.name, admin }} />
        {page.limits && (
          <section className="max-w-3xl break-inside-avoid space-y-1.5 text-muted print:mb-0">
            <h2 className="font-semibold text-ink">What this does not show</h2>
            <Bullets items={page.limits} />
          </section>
        )}
        {step && <Neighbours paths={paths} current={current} />}
      </Page>
    </div>
  );
}
