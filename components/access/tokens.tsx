"use client";
// The list of a workspace's tokens.
import { KeyRound, Plus } from "lucide-react";
import { useState } from "react";
import { useSession } from "@/components/shell/session";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { ActionsHead, Table } from "@/components/ui/table";
import { showInstant } from "@/lib/core/calendar";
import type { listTokens } from "@/lib/workflow/access/tokens";
import { CreateTokenDialog, RevokeTokenDialog } from "./token-dialogs";

export function Tokens({ tokens }: { tokens: ReturnType<typeof listTokens> }) {
  const { zone } = useSession();
  const [creating, setCreating] = useState(false);
  const [revoking, setRevoking] = useState<string | null>(null);
  const create = (
    <Button size="sm" onClick={() => setCreating(true)}>
      <Plus /> Create a token
    </Button>
  );
  return (
    <Card title="Tokens" actions={create} flush>
      {tokens.length === 0 ? (
        <EmptyState icon={KeyRound} title="No tokens">
          Create one to let a program deliver documents and read records through the{" "}
          <a className="link" href="/api/v1/openapi.json">
            HTTP API
          </a>
          .
        </EmptyState>
      ) : (
        <Table label="Tokens">
          <thead>
            <tr>
              <th>Name</th>
              <th>Role</th>
              <th>Created</th>
              <ActionsHead />
            </tr>
          </thead>
          <tbody>
            {tokens.map(({ name, role, createdBy, createdAt }) => (
              <tr key={name} className="*:align-middle">
                <td className="font-medium">{name}</td>
                <td>
                  <Badge>{role}</Badge>
                </td>
                <td className="text-muted">{`${showInstant(createdAt, zone)}, by ${createdBy}`}</td>
                <td className="text-right">
                  <Button size="sm" variant="ghost" aria-label={`Revoke ${name}`} onClick={() => setRevoking(name)}>
                    Revoke
                  </Button>
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {creating && <CreateTokenDialog onClose={() => setCreating(false)} />}
      {revoking !== null && <RevokeTokenDialog name={revoking} onClose={() => setRevoking(null)} />}
    </Card>
  );
}
