// Who did what in a workspace, newest first.
import { History } from "lucide-react";
import Link from "next/link";
import { may, requireContext } from "@/actions/gate";
import { showTime, told } from "@/components/shell/page-words";
import { recordPath } from "@/components/shell/paths";
import { DownloadButton } from "@/components/shell/download-button";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Changes } from "@/components/ui/changes";
import { EmptyState } from "@/components/ui/empty-state";
import { Page, PageHeader } from "@/components/ui/page";
import { Table } from "@/components/ui/table";
import { type Code } from "@/lib/desks/desk";
import { DESKS, findDesk } from "@/lib/desks/registry";
import { auditFilterSchema, auditPage } from "@/lib/workflow/supervision/audit";
import { currentPolicy } from "@/lib/workflow/supervision/policy";
import type { WorkspacePageProps } from "../page-props";
import { AuditFilters } from "./filters";

export const metadata = { title: "Audit" };

export default async function AuditPage({ params, searchParams }: WorkspacePageProps) {
  const { workspace } = await params;
  const context = await requireContext(workspace, "viewer");
  const given = await searchParams;
  const values = Object.fromEntries(
    Object.entries(auditFilterSchema.shape).flatMap(([name, schema]) => {
      const value = schema.safeParse(given[name]).data;
      return value ? [[name, value]] : [];
    }),
  );
  const query = { ...auditFilterSchema.parse(values), before: Number(given.before) || undefined };
  const { rows, older } = auditPage(context, query, context.runsServer);
  const codes = new Map<string | null, Code[]>(
    DESKS.map((desk) => [desk.name, desk.codes(currentPolicy(context, desk).policy)]),
  );
  const isFiltered = Object.keys(values).length > 0;
  const exporting = (
    <DownloadButton
      page="audit/export"
      label="Export"
      title="Export the audit"
      description="Every line that fits the present filters, oldest first. The export is noted too."
      values={values}
    />
  );
  return (
    <Page>
      <PageHeader
        title="Audit"
        description="Who changed what and when, and from what to what. No line can be changed or removed."
        actions={may(context, "analyst") && exporting}
      />
      <AuditFilters values={values} />
      <Card flush>
        {rows.length === 0 ? (
          <EmptyState icon={History} title={isFiltered ? "No act matches" : "Nothing has happened yet"}>
            {isFiltered
              ? "Try fewer words, or clear the filters."
              : "Import a file or confirm a record, and it is listed here."}
          </EmptyState>
        ) : (
          <Table stacks label="Acts">
            <thead>
              <tr>
                {["When", "Who", "Desk", "Record", "What"].map((heading) => (
                  <th key={heading}>{heading}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => (
                <tr key={row.id}>
                  <td className="whitespace-nowrap text-muted tabular-nums">{showTime(row.at)}</td>
                  <td className="whitespace-nowrap">{row.actor}</td>
                  <td className="whitespace-nowrap text-muted">{findDesk(row.desk ?? "")?.title}</td>
                  <td className="whitespace-nowrap">
                    {row.record && row.desk && (
                      <Link prefetch={false} className="link" href={recordPath(workspace, row.desk, row.record)}>
                        {row.record}
                      </Link>
                    )}
                  </td>
                  <td className="w-full wrap-anywhere">
                    {row.kind === "comment" ? `Commented: ${row.summary}` : told(row.summary, codes.get(row.desk))}
                    <div className="text-xs empty:hidden">
                      {row.changes.length > 0 && <Changes changes={row.changes} />}
                    </div>
                  </td>
                </tr>
              ))}
            </tbody>
          </Table>
        )}
      </Card>
      {older && <ButtonLink href={`?${new URLSearchParams({ ...values, before: String(older) })}`}>Older</ButtonLink>}
    </Page>
  );
}
