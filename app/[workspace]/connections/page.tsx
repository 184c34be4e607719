// What arrives by itself, who is told, and which systems hear of settled records.
import { z } from "zod";
import { may, requireContext } from "@/actions/gate";
import { ConnectionList } from "@/components/connections/connection-list";
import { MessageList } from "@/components/connections/message-list";
import { RefusedList } from "@/components/connections/refused-list";
import { WORDS } from "@/components/connections/words";
import { KeepFresh } from "@/components/shell/keep-fresh";
import { Page, PageHeader } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import { FAMILIES, KINDS, kindsOf } from "@/lib/connections/kinds";
import { DESKS } from "@/lib/desks/registry";
import { listConnections } from "@/lib/workflow/connections/health";
import { listRefused } from "@/lib/workflow/connections/refused";
import { sentMessages } from "@/lib/workflow/connections/send";
import { publicUrl } from "@/lib/workflow/settings";
import type { WorkspacePageProps } from "../page-props";

export const metadata = { title: "Connections" };

const MOST_LISTED = 50;
const REDRAW_MS = 3000;

export default async function ConnectionsPage({ params, searchParams }: WorkspacePageProps) {
  const { workspace } = await params;
  const context = await requireContext(workspace, "viewer");
  const family = z
    .enum(FAMILIES)
    .catch("source")
    .parse((await searchParams).view);
  const isAdmin = may(context, "admin");
  const mayWork = may(context, "analyst");
  const connections = listConnections(context, family).map((one) =>
    isAdmin ? one : { ...one, settings: {}, path: null },
  );
  const tabs = FAMILIES.map((each) => ({
    ...{ href: `/${workspace}/connections?view=${each}`, label: WORDS[each].title },
    ...{ count: listConnections(context, each).length, current: each === family },
  }));
  const refused = connections.reduce((sum, { failed }) => sum + failed, 0);
  return (
    <Page>
      {connections.length > 0 && <KeepFresh everyMs={REDRAW_MS} />}
      <PageHeader
        title="Connections"
        description="What arrives by itself, and who is told. They work for as long as the server runs."
      />
      <Tabs label="Kinds of connection" tabs={tabs} />
      <ConnectionList
        key={family}
        {...{ family, connections, mayWork }}
        origin={publicUrl()}
        kinds={isAdmin ? kindsOf(family).filter((kind) => context.runsServer || !KINDS[kind].readsServer) : []}
        desks={DESKS.map(({ name, title }) => ({ name, title }))}
      />
      {connections.length > 0 &&
        (family === "source" ? (
          <RefusedList refused={listRefused(context, MOST_LISTED)} total={refused} mayWork={mayWork} />
        ) : (
          <MessageList family={family} messages={sentMessages(context, family, MOST_LISTED)} mayResend={isAdmin} />
        ))}
    </Page>
  );
}
