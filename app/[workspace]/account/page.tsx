// The signed-in user's own page: their role, their password and the way out.
import { redirect } from "next/navigation";
import { requireContext } from "@/actions/gate";
import { PasswordForm } from "@/components/access/password-form";
import { SignOut } from "@/components/access/sign-out";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Page, PageHeader } from "@/components/ui/page";
import { roleSchema } from "@/lib/workflow/access/roles";
import type { WorkspacePageProps } from "../page-props";

export const metadata = { title: "Account" };

export default async function AccountPage({ params, searchParams }: WorkspacePageProps) {
  const { actor, email, role, workspace } = await requireContext((await params).workspace, "viewer");
  if (email === null) redirect(`/${workspace.name}/access`);
  const needs = roleSchema.safeParse((await searchParams).needs).data;
  return (
    <Page width="narrow">
      <PageHeader
        title={actor}
        description={`Signed in as ${email}, with the ${role} role in this workspace.`}
        actions={<SignOut />}
      />
      {needs && <Notice tone="warn">{`That page needs the ${needs} role. An admin can change yours.`}</Notice>}
      <Card title="Password" description="Changing it signs you out of every other browser.">
        <PasswordForm />
      </Card>
    </Page>
  );
}
