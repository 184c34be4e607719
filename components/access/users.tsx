"use client";
// The list of users.
import { Plus, UsersRound } from "lucide-react";
import { useState } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { ActionsHead, Table } from "@/components/ui/table";
import { AddUserDialog, ChangeUserDialog, RemoveUserDialog, type UserRow } from "./user-dialogs";

type Open = { dialog: "add" } | { dialog: "change" | "remove"; user: UserRow };

export function Users({ users, self, workspaces }: { users: UserRow[]; self: string | null; workspaces: string[] }) {
  const [open, setOpen] = useState<Open | null>(null);
  const close = () => setOpen(null);
  const add = (
    <Button size="sm" onClick={() => setOpen({ dialog: "add" })}>
      <Plus /> Add a user
    </Button>
  );
  return (
    <Card title="Users" actions={add} flush>
      {users.length === 0 ? (
        <EmptyState icon={UsersRound} title="No users">
          Tieout serves this computer only and asks for no password. Add a user to share it with a team.
        </EmptyState>
      ) : (
        <Table label="Users">
          <thead>
            <tr>
              <th>Name</th>
              <th>Email</th>
              <th>Role</th>
              <ActionsHead />
            </tr>
          </thead>
          <tbody>
            {users.map((user) => (
              <tr key={user.email} className="*:align-middle">
                <td className="font-medium">{user.name}</td>
                <td>{user.email}</td>
                <td className="space-x-1">
                  {user.role !== "none" && <Badge>{user.role} everywhere</Badge>}
                  {Object.entries(user.own).map(([workspace, role]) => (
                    <Badge key={workspace}>{`${role} in ${workspace}`}</Badge>
                  ))}
                  {user.role === "none" && Object.keys(user.own).length === 0 && <Badge tone="warn">no access</Badge>}
                </td>
                <td className="text-right whitespace-nowrap">
                  {user.email === self ? (
                    <span className="px-2 text-xs text-muted">You</span>
                  ) : (
                    <>
                      <Button
                        size="sm"
                        variant="ghost"
                        aria-label={`Change ${user.name}`}
                        onClick={() => setOpen({ dialog: "change", user })}
                      >
                        Change
                      </Button>
                      <Button
                        size="sm"
                        variant="ghost"
                        aria-label={`Remove ${user.name}`}
                        onClick={() => setOpen({ dialog: "remove", user })}
                      >
                        Remove
                      </Button>
                    </>
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {open?.dialog === "add" && <AddUserDialog isFirst={users.length === 0} workspaces={workspaces} onClose={close} />}
      {open?.dialog === "change" && <ChangeUserDialog user={open.user} workspaces={workspaces} onClose={close} />}
      {open?.dialog === "remove" && <RemoveUserDialog user={open.user} onClose={close} />}
    </Card>
  );
}
