// The dashboard opens at the default workspace, or else at the first that the visitor may see.
import { redirect } from "next/navigation";
import { currentVisitor } from "@/actions/gate/visitor";
import { DeadEnd } from "@/components/shell/dead-end";
import { SignOut } from "@/components/access/sign-out";
import { DEFAULT_WORKSPACE } from "@/lib/workflow/workspaces";

export default async function RootPage() {
  const [first] = (await currentVisitor())?.workspaces() ?? [DEFAULT_WORKSPACE];
  if (first) redirect(`/${first}`);
  return (
    <DeadEnd title="You have no workspace yet" action={<SignOut />}>
      Ask an admin of this server to give you a role in one.
    </DeadEnd>
  );
}
