// One record: its document, its decision and the evidence, side by side. The same page serves every desk.
import { notFound } from "next/navigation";
import { may } from "@/actions/gate";
import { type DeskPageProps, requireDesk } from "@/app/desk-page";
import { viewsOf } from "@/components/desks/registry";
import { ModelPanel } from "@/components/model/model-panel";
import { SecondOpinion } from "@/components/model/second-opinion";
import { ActBar } from "@/components/queue/act-bar";
import { searchOf } from "@/components/queue/address";
import { Decision } from "@/components/queue/decision";
import { History } from "@/components/queue/history";
import { LastAct, undoableOn } from "@/components/queue/last-act";
import { PairCard } from "@/components/queue/pair-card";
import { ReadingPane } from "@/components/queue/reading-pane";
import { StatusBadge } from "@/components/queue/record-state";
import { Revisions } from "@/components/queue/revisions";
import { RuleTrace } from "@/components/queue/rule-trace";
import { Workbench } from "@/components/queue/workbench";
import { deskPath, recordIdIn, recordPath } from "@/components/shell/paths";
import { TeamCard } from "@/components/team/team-card";
import { isSamePerson } from "@/lib/core/names";
import { codesLike } from "@/lib/desks/desk";
import { pairView } from "@/lib/workflow/records/pairs";
import { neighbours, queueQuerySchema } from "@/lib/workflow/records/queue";
import { recordView } from "@/lib/workflow/records/record";
import { isOpen } from "@/lib/workflow/records/scope";

type Props = DeskPageProps<{ id: string }>;

const READERS = { rules: "Read by the rules", model: "Checked by a model", person: "Read, then corrected" };

export async function generateMetadata({ params }: Props) {
  return { title: recordIdIn((await params).id) };
}

export default async function RecordPage({ params, searchParams }: Props) {
  const { context, desk } = await requireDesk(params, "viewer");
  const record = recordView(context, desk.name, recordIdIn((await params).id)) ?? notFound();
  const { id, version, status, document, reading, outcome, settledAt } = record;
  const given = await searchParams;
  const query = queueQuerySchema.parse(given);
  const [workspace, search] = [context.workspace.name, searchOf(query)];
  const { previous, next } = neighbours(context, desk.name, id, query);
  const pathOf = (other: string) => recordPath(workspace, desk.name, other, search);
  const { Evidence } = viewsOf(desk.name);

  const acts = may(context, "analyst") && status !== "withdrawn" && status !== "undone";
  const works = acts && status !== "voided";
  const [changes, awaitsApproval] = [works && record.closedIn === null, status === "awaiting_approval"];
  const can = {
    confirm: works && record.confirmBar === null,
    approve: awaitsApproval && may(context, "supervisor") && !isSamePerson(record.settledBy, context.actor),
    correct: changes && !record.isCompanion,
    flag: changes && status !== "flagged",
    resolve: works && isOpen(record),
    undo: acts && record.undo !== null && (record.closedIn === null || record.undo.inClosedMonth),
    void: changes && !record.isCompanion,
  };
  const editable = can.correct && isOpen(record);
  const pairs = pairView(context, desk.name, id);
  const pairCard = pairs && <PairCard {...pairs} works={changes} />;

  return (
    <Workbench key={id} target={{ desk: desk.name, id, version }} can={can} search={search}>
      <ActBar
        links={{
          list: deskPath(workspace, desk.name) + search,
          previous: previous && pathOf(previous),
          next: next && pathOf(next),
        }}
        resolving={{
          word: desk.words.code,
          codes: codesLike(record.codes, outcome.code),
          currency: record.resolutionCurrency,
        }}
        undoable={undoableOn(record)}
        lastAct={works && <LastAct context={context} desk={desk.name} id={given.after} search={search} />}
      >
        <h1 title={id} className="max-w-80 truncate text-base font-semibold">
          {id}
        </h1>
        <StatusBadge status={status} />
      </ActBar>
      <div className="record-grid">
        <Decision record={record} desk={desk} pathOf={pathOf} />
        <div className="record-document">
          <ReadingPane
            name={document.name}
            text={document.text}
            spans={reading.spans}
            passedOver={reading.passedOver}
            fields={record.fields}
            doubted={reading.doubts.flatMap(({ text, field }) => (field && outcome.unsure.includes(text) ? field : []))}
            reader={reading.second?.reader === "rules" ? "Read by a model" : READERS[record.reader]}
          />
          <TeamCard {...{ context, record }} desk={desk.name} works={acts} />
          <ModelPanel {...{ context, desk, id, editable }} />
        </div>
        <div className="min-w-0 space-y-4">
          <SecondOpinion {...{ record, editable }} />
          {pairs?.pair && pairCard}
          <Evidence
            {...{ context, id, version, outcome, settledAt, awaitsApproval, editable, works }}
            facts={reading.facts}
            policy={record.policy}
          />
          {!pairs?.pair && pairCard}
          <RuleTrace trace={outcome.trace} codes={record.codes} policyVersion={record.policyVersion} />
          <Revisions revisions={record.revisions} editable={can.correct} />
          <History events={record.events} codes={record.codes} />
        </div>
      </div>
    </Workbench>
  );
}
