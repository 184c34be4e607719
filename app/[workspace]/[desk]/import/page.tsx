// Where files come in: drop or paste, look over what was understood, import, and see what came before.
import { Download } from "lucide-react";
import { may } from "@/actions/gate";
import { type DeskPageProps, requireDesk } from "@/app/desk-page";
import { ImportHistory } from "@/components/import/history";
import { Importer } from "@/components/import/importer";
import { JobCard } from "@/components/import/job-card";
import { RememberedColumns } from "@/components/import/remembered";
import { WaitingWork } from "@/components/import/waiting-work";
import { buttonClass } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Page, PageHeader } from "@/components/ui/page";
import { rememberedColumns } from "@/lib/workflow/import/column-maps";
import { jobsUnderWay } from "@/lib/workflow/jobs/jobs";
import { importHistory } from "@/lib/workflow/import/history";
import { hasLedger, networksOnPage, takesLedger } from "@/lib/workflow/import/ledger";
import { sweepUploads } from "@/lib/workflow/import/uploads/staging";
import { importJobOf } from "@/lib/workflow/import/uploads/take-in";
import { templatesOf } from "@/lib/workflow/import/uploads/templates";
import { currentPolicy } from "@/lib/workflow/supervision/policy";

export const metadata = { title: "Import" };

export default async function ImportPage({ params, searchParams }: DeskPageProps) {
  const { context, desk } = await requireDesk(params, "viewer");
  const job = importJobOf(context, desk.name, Number((await searchParams).job) || null);
  const editable = may(context, "analyst");
  const withLedger = takesLedger(desk.name);
  const { name, words } = desk;
  const codes = desk.codes(currentPolicy(context, desk).policy);
  const shown = { name, words, codes, withLedger, networks: withLedger ? networksOnPage(context) : [] };
  sweepUploads(context);
  const templates = templatesOf(desk).map(({ name }) => (
    <a
      key={name}
      className={buttonClass({ size: "sm" })}
      href={`import/template?table=${encodeURIComponent(name)}`}
      download
    >
      <Download /> <span className="first-letter:uppercase">{name} template</span>
    </a>
  ));
  return (
    <Page>
      <PageHeader
        eyebrow={desk.title}
        title="Import"
        description={`Add ${desk.words.document}s${withLedger ? " and your processor's exports" : ""}. You see what was understood before anything is imported.`}
        actions={templates}
      />
      {job && <JobCard context={context} desk={shown} job={job} editable={editable} />}
      <WaitingWork jobs={jobsUnderWay(context).filter(({ id }) => id !== job?.id)} />
      {withLedger && !hasLedger(context) && (
        <Notice tone="accent" title="Start with your payments">
          An alert is matched to a charge, so add your processor’s export too. It can come in the same batch.
        </Notice>
      )}
      {editable ? <Importer desk={shown} /> : <Notice>Importing needs the analyst role.</Notice>}
      <ImportHistory desk={shown} imports={importHistory(context, desk.name)} editable={editable} />
      <RememberedColumns columns={rememberedColumns(context, desk.name)} editable={editable} />
    </Page>
  );
}
