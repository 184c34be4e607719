// A desk's queue: the most urgent first, with the expired, the flagged and the done apart.
import { may, offersSample } from "@/actions/gate";
import { type DeskPageProps, requireDesk } from "@/app/desk-page";
import { searchOf } from "@/components/queue/address";
import { columnsOf, lineOf } from "@/components/queue/columns";
import { EmptyQueue } from "@/components/queue/empty-queue";
import { ExportButton } from "@/components/queue/export-button";
import { LastAct } from "@/components/queue/last-act";
import { QueueFilters } from "@/components/queue/queue-filters";
import { QueueTable } from "@/components/queue/queue-table";
import { MARK_LOOKS, VIEW_NAMES } from "@/components/queue/record-state";
import { KeepFresh } from "@/components/shell/keep-fresh";
import { deskPath, recordPath } from "@/components/shell/paths";
import { AssignButton } from "@/components/team/assign-button";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Page, PageHeader } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import { monthName } from "@/lib/core/calendar";
import { counted } from "@/lib/core/words";
import { currentPolicy } from "@/lib/workflow/supervision/policy";
import { PAGE_SIZE, queuePage, queueQuerySchema, VIEWS } from "@/lib/workflow/records/queue";
import { teamOf } from "@/lib/workflow/supervision/team";

export const metadata = { title: "Queue" };

const ALWAYS = ["waiting", "flagged", "done"];
const OPEN = ["waiting", "mine", "expired", "flagged"];

export default async function QueuePage({ params, searchParams }: DeskPageProps) {
  const { context, desk } = await requireDesk(params, "viewer");
  const given = await searchParams;
  const query = queueQuerySchema.parse(given);
  const { rows, total, page, counts, backlog } = queuePage(context, desk.name, query);
  const codes = desk.codes(currentPolicy(context, desk).policy);
  const [workspace, search, works] = [context.workspace.name, searchOf(query), may(context, "analyst")];
  const inUse = VIEWS.some((view) => counts[view] > 0);
  const [first] = rows;
  const team = teamOf(context, desk.name);
  const isShared = Boolean(query.assignee) || rows.some(({ assignee }) => assignee);
  // Those that links bring have no control of their own, and are shown only while they are in use.
  const linked = [
    query.month && { name: "month", value: query.month, label: `In ${monthName(query.month)}` },
    query.by && { name: "by", value: query.by, label: `Settled by ${query.by}` },
    query.within && { name: "within", value: String(query.within), label: `Due within ${query.within} h` },
  ].flatMap((one) => one || []);

  const tabs = VIEWS.filter(
    (view) => ALWAYS.includes(view) || (view !== "all" && counts[view] > 0) || query.view === view,
  ).map((view) => ({
    href: deskPath(workspace, desk.name) + searchOf({ view }),
    label: VIEW_NAMES[view],
    count: counts[view],
    current: view === query.view,
  }));
  const actions = (
    <>
      {first && OPEN.includes(query.view) && <AssignButton desk={desk.name} what={{ search, total }} team={team} />}
      <ExportButton desk={desk.name} />
      {first && (OPEN.includes(query.view) || (query.view === "approval" && may(context, "supervisor"))) && (
        <ButtonLink href={recordPath(workspace, desk.name, first.id, search)} variant="primary">
          Start working
        </ButtonLink>
      )}
    </>
  );

  return (
    <Page width="full">
      <KeepFresh />
      <PageHeader eyebrow={desk.title} title="Queue" actions={works && inUse && actions} />
      <div className="space-y-3">
        {works && <LastAct context={context} desk={desk.name} id={given.after} search={search} />}
        <Tabs label="Lists" tabs={tabs} />
        {backlog > 0 && (
          <Notice>
            Deciding {counted(backlog, "record")} again. Those on this page are up to date; the order may still change.
          </Notice>
        )}
        {counts[query.view] > 0 && (
          <QueueFilters
            search={{ name: "q", value: query.q ?? "", label: `Search by id or ${desk.words.subject.toLowerCase()}` }}
            filters={[
              {
                ...{ name: "code", value: query.code ?? "", label: desk.words.code },
                choices: codes.map(({ code, label }) => ({ value: code, label })),
              },
              {
                ...{ name: "mark", value: query.mark ?? "", label: "Mark" },
                choices: Object.entries(MARK_LOOKS).map(([value, { label }]) => ({ value, label })),
              },
              ...(isShared && query.view !== "mine"
                ? [
                    {
                      name: "assignee",
                      value: query.assignee ?? "",
                      label: "Assignee",
                      choices: team.names.map((name) => ({ value: name, label: name })),
                    },
                  ]
                : []),
            ]}
            linked={linked}
            dates={[
              { name: "from", value: query.from ?? "", label: "From" },
              { name: "to", value: query.to ?? "", label: "To" },
            ]}
          />
        )}
        <QueueTable
          desk={desk.name}
          search={search}
          columns={columnsOf(desk, codes, query.view, rows)}
          lines={rows.map((row) => lineOf(desk, codes, query.view, row))}
          sorting={{ sort: query.sort, dir: query.dir }}
          paging={{ page, pageSize: PAGE_SIZE, total }}
          selectable={works && OPEN.includes(query.view) && query.view !== "flagged"}
          empty={
            !first && (
              <EmptyQueue
                workspace={workspace}
                desk={desk}
                view={query.view}
                counts={counts}
                offersSample={offersSample(context)}
              />
            )
          }
        />
      </div>
    </Page>
  );
}
