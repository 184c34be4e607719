// Who may sign in, and which feeds may reach this workspace.
import { requireContext } from "@/actions/gate";
import { Tokens } from "@/components/access/tokens";
import { Users } from "@/components/access/users";
import { WorkspacePeople } from "@/components/access/workspace-people";
import { Page, PageHeader } from "@/components/ui/page";
import { listTokens } from "@/lib/workflow/access/tokens";
import { listUsers } from "@/lib/workflow/access/users";
import { ownRoles, usersIn } from "@/lib/workflow/access/workspace-roles";
import type { WorkspacePageProps } from "../page-props";

export const metadata = { title: "Access" };

export default async function AccessPage({ params }: WorkspacePageProps) {
  const context = await requireContext((await params).workspace, "admin");
  const { store } = context;
  const users = listUsers(store).map((user) => ({
    name: user.name,
    email: user.email,
    role: user.role,
    own: ownRoles(store, user),
  }));
  return (
    <Page width="narrow">
      <PageHeader
        title="Access"
        description="A user has a role in every workspace, or only in some. A token lets a feed reach this workspace alone."
      />
      {context.runsServer ? (
        <Users users={users} self={context.email} workspaces={context.workspaces()} />
      ) : (
        <WorkspacePeople people={usersIn(context)} />
      )}
      <Tokens tokens={listTokens(context)} />
    </Page>
  );
}
