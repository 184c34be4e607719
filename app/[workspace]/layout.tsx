// The shell around a workspace's pages.
import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { may, requireContext } from "@/app/access";
import { viewsOf } from "@/components/desks/registry";
import { Frame } from "@/components/shell/frame";
import { Navigation, type NavigationGroup } from "@/components/shell/navigation";
import { deskPath } from "@/components/shell/paths";
import { SessionProvider } from "@/components/shell/session";
import { Signer } from "@/components/shell/signer";
import { THEME_COOKIE, themeNamed } from "@/components/shell/theme";
import { ThemeToggle } from "@/components/shell/theme-toggle";
import { WorkspaceSwitcher } from "@/components/shell/workspace-switcher";
import type { Desk } from "@/lib/desks/desk";
import { DESKS } from "@/lib/desks/registry";
import type { Context } from "@/lib/workflow/context";
import { queueCounts } from "@/lib/workflow/queue";
import { workspaceNames } from "@/lib/workflow/workspaces";

const FIRST_PAGES = [{ path: "import", label: "Import" }];
const LAST_PAGES = [
  { path: "policy", label: "Policy" },
  { path: "report", label: "Report" },
];

function groupOf(context: Context, desk: Desk): NavigationGroup {
  const { icon: Icon, pages } = viewsOf(desk.name);
  const href = (page: string) => deskPath(context.workspace.name, desk.name, page);
  return {
    title: desk.title,
    icon: <Icon />,
    links: [
      { href: href("queue"), label: "Queue", waiting: queueCounts(context, desk.name).waiting },
      ...[...FIRST_PAGES, ...pages, ...LAST_PAGES].map(({ path, label }) => ({ href: href(path), label })),
    ],
  };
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
      workspaces={workspaceNames(context.store)}
      desks={DESKS.map(({ name }) => name)}
      mayCreate={may(context, "admin")}
    />
  );
  const sidebar = (
    <>
      <Navigation home={`/${context.workspace.name}`} groups={DESKS.map((desk) => groupOf(context, desk))} />
      <div className="flex items-center gap-1 border-t p-2">
        <Signer />
        <ThemeToggle initial={theme} />
      </div>
    </>
  );
  return (
    <SessionProvider workspace={context.workspace.name} actor={context.actor}>
      <Frame switcher={switcher} sidebar={sidebar}>
        {children}
      </Frame>
    </SessionProvider>
  );
}
