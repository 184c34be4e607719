// A workspace's front page: the morning briefing, or what a newcomer does first.
import Link from "next/link";
import { may, offersSample, requireContext } from "@/actions/gate";
import { Briefing } from "@/components/overview/briefing";
import { DeskCard } from "@/components/overview/desk-card";
import { Trend } from "@/components/overview/trend";
import { ZoneOffer } from "@/components/overview/zone-offer";
import { KeepFresh } from "@/components/shell/keep-fresh";
import { showTime, told } from "@/components/shell/page-words";
import { deskPath } from "@/components/shell/paths";
import { SampleLink } from "@/components/shell/sample-link";
import { Notice } from "@/components/ui/notice";
import { Page, PageHeader } from "@/components/ui/page";
import { DESKS } from "@/lib/desks/registry";
import { briefingOf } from "@/lib/workflow/briefing";
import { trendOf } from "@/lib/workflow/briefing/trend";
import { troublesOf } from "@/lib/workflow/connections/health";
import { queueCounts } from "@/lib/workflow/records/queue";
import { SAMPLE_WORKSPACE } from "@/lib/workflow/workspaces";

export const metadata = { title: "Overview" };

export default async function WorkspacePage({ params }: { params: Promise<{ workspace: string }> }) {
  const context = await requireContext((await params).workspace, "viewer");
  const { name } = context.workspace;
  const desks = await Promise.all(
    DESKS.map(async (desk) => {
      const items = queueCounts(context, desk.name).all > 0 ? await briefingOf(context, desk.name) : null;
      return { desk, items, counts: queueCounts(context, desk.name) };
    }),
  );
  const troubles = troublesOf(context);
  const isNew = desks.every(({ counts }) => Object.values(counts).every((count) => count === 0));
  return (
    <Page width="narrow">
      <KeepFresh />
      <PageHeader
        eyebrow={`${name} workspace`}
        title={isNew ? "Welcome to Tieout" : "Overview"}
        description={
          isNew &&
          "Tieout reads each document, decides it by your policy and shows why. You confirm. It never moves money."
        }
      />
      {name === SAMPLE_WORKSPACE && (
        <Notice tone="accent" title="Everything here is invented">
          Confirm, correct and flag as you like: no other workspace is touched. The clock stands at{" "}
          {showTime(context.now())}.
        </Notice>
      )}
      {isNew && name !== SAMPLE_WORKSPACE && (
        <Notice
          tone="accent"
          title="This workspace is empty"
          actions={offersSample(context) && <SampleLink href={`/${SAMPLE_WORKSPACE}`} primary />}
        >
          {offersSample(context)
            ? "Look around the sample first, which has invented records on every desk, or import your own files below."
            : "Import your own files below."}
        </Notice>
      )}
      {isNew && may(context, "admin") && <ZoneOffer />}
      {troubles.length > 0 && (
        <Notice tone="warn" title="Connections that need someone">
          <ul>
            {troubles.map(({ key, text, family }) => (
              <li key={key}>
                <Link href={`/${name}/connections?view=${family}`} prefetch={false} className="link">
                  {told(text)}
                </Link>
              </li>
            ))}
          </ul>
        </Notice>
      )}
      {desks
        .toSorted((a, b) => Number(!a.items) - Number(!b.items))
        .map(({ desk, counts, items }) => (
          <DeskCard key={desk.name} workspace={name} desk={desk} counts={counts}>
            {items && <Briefing workspace={name} desk={desk.name} items={items} />}
            {items && (
              <Trend
                queue={deskPath(name, desk.name)}
                weeks={trendOf(context, desk.name)}
                amountWord={desk.words.amount}
              />
            )}
          </DeskCard>
        ))}
    </Page>
  );
}
