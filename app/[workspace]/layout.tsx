// The shell around a workspace's pages.
import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { may, requireContext } from "@/actions/gate";
import { viewsOf } from "@/components/desks/registry";
import type { DeskViews } from "@/components/desks/views";
import { Frame } from "@/components/shell/frame";
import { Navigation, type NavigationGroup } from "@/components/shell/navigation";
import { deskPath } from "@/components/shell/paths";
import { SessionProvider } from "@/components/shell/session";
import { SidebarFoot } from "@/components/shell/sidebar-foot";
import { THEME_COOKIE, themeNamed } from "@/components/shell/theme";
import { WorkspaceSwitcher } from "@/components/shell/workspace-switcher";
import type { Desk } from "@/lib/desks/desk";
import { DESKS } from "@/lib/desks/registry";
import type { Context } from "@/lib/workflow/context";
import { queueCounts } from "@/lib/workflow/records/queue";

function groupOf(context: Context, desk: Desk): NavigationGroup {
  const { icon: Icon, pages } = viewsOf(desk.name);
  const all: DeskViews["pages"] = [
    { path: "queue", label: "Queue", waiting: () => queueCounts(context, desk.name).waiting },
    { path: "import", label: "Import" },
    ...pages.filter(({ isUsed }) => isUsed?.(context) ?? true),
    { path: "month", label: "Month" },
    { path: "policy", label: "Policy" },
    { path: "report", label: "Report" },
  ];
  const links = all.map(({ path, label, waiting }) => ({
    href: deskPath(context.workspace.name, desk.name, path),
    label,
    waiting: waiting?.(context),
  }));
  return { title: desk.title, icon: <Icon />, links };
}

interface Props {
  params: Promise<{ workspace: string }>;
  children: ReactNode;
}

export default async function WorkspaceLayout({ params, children }: Props) {
  const context = await requireContext((await params).workspace, "viewer");
  const theme = themeNamed((await cookies()).get(THEME_COOKIE)?.value);
  const switcher = (
    <WorkspaceSwitcher
      workspaces={context.workspaces()}
      desks={DESKS.map(({ name }) => name)}
      mayCreate={context.runsServer}
      mayChange={may(context, "admin")}
    />
  );
  const sidebar = (
    <>
      <Navigation home={`/${context.workspace.name}`} groups={DESKS.map((desk) => groupOf(context, desk))} />
      <SidebarFoot
        workspace={context.workspace.name}
        isAdmin={may(context, "admin")}
        signedIn={Boolean(context.email)}
        theme={theme}
      />
    </>
  );
  return (
    <SessionProvider workspace={context.workspace.name} zone={context.workspace.timezone} actor={context.actor}>
      <Frame switcher={switcher} sidebar={sidebar}>
        {children}
      </Frame>
    </SessionProvider>
  );
}
