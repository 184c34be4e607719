// The dashboard opens at the default workspace, or else at the first that the visitor may see.
import { redirect } from "next/navigation";
import { currentVisitor } from "@/actions/gate/visitor";
import { DeadEnd } from "@/components/shell/dead-end";
import { SignOut } from "@/components/access/sign-out";

export default async function RootPage() {
  const visitor = (await currentVisitor()) ?? redirect("/sign-in");
  const [first] = visitor.workspaces();
  if (first) redirect(`/${first}`);
  return (
    <DeadEnd title="You have no workspace yet" action={<SignOut />}>
      Ask an admin of this server to give you a role in one.
    </DeadEnd>
  );
}
