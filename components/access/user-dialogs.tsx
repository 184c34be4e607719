"use client";
// The forms that add, change and remove a user.
import { addUserAction, changeUserAction, removeUserAction } from "@/actions/access";
import { useAction } from "@/components/shell/use-action";
import { FormDialog } from "@/components/ui/dialog";
import { Input, Labelled, Select } from "@/components/ui/inputs";
import type { Grant, Role } from "@/lib/workflow/access/roles";
import { NewPassword } from "./new-password";
import { grantNamed, ROLE_POWERS, roleNamed } from "./roles";

export interface UserRow {
  name: string;
  email: string;
  /** In every workspace, and in single ones by name. */
  role: Grant;
  own: Record<string, Role>;
}

interface Closes {
  onClose(): void;
}

function RoleChoice({
  label,
  name = "role",
  role,
  none,
}: {
  label: string;
  name?: string;
  role: Grant;
  none?: string;
}) {
  return (
    <Labelled label={label}>
      <Select name={name} defaultValue={role}>
        {none && <option value="none">{none}</option>}
        {Object.entries(ROLE_POWERS).map(([name, powers]) => (
          <option key={name} value={name}>{`${name}: ${powers}`}</option>
        ))}
      </Select>
    </Labelled>
  );
}

export function AddUserDialog({ isFirst, workspaces, onClose }: Closes & { isFirst: boolean; workspaces: string[] }) {
  const { run, pending, error } = useAction(addUserAction);
  return (
    <FormDialog
      title={isFirst ? "Add the first admin" : "Add a user"}
      description={
        isFirst
          ? "From then on everyone has to sign in, you too."
          : "They can change the password once they have signed in."
      }
      submit="Add"
      {...{ pending, error, onClose }}
      onSubmit={async ({ name = "", email = "", password = "", role, only }) =>
        (await run({ name, email, password, role: roleNamed(role), only: only || undefined })).ok && onClose()
      }
    >
      <Labelled label="Name">
        <Input name="name" maxLength={80} required />
      </Labelled>
      <Labelled label="Email">
        <Input name="email" type="email" required />
      </Labelled>
      <NewPassword label="Password" hint="At least 12 characters." required />
      {!isFirst && <RoleChoice label="Role" role="analyst" />}
      {!isFirst && (
        <Labelled label="Where">
          <Select name="only">
            <option value="">In every workspace, and in any that is made later</option>
            {workspaces.map((name) => (
              <option key={name} value={name}>{`Only in ${name}`}</option>
            ))}
          </Select>
        </Labelled>
      )}
    </FormDialog>
  );
}

export function ChangeUserDialog({ user, workspaces, onClose }: Closes & { user: UserRow; workspaces: string[] }) {
  const { run, pending, error } = useAction(changeUserAction);
  return (
    <FormDialog
      title={`Change ${user.name}`}
      description="In each workspace the higher of their two roles holds, from their next click."
      submit="Save"
      {...{ pending, error, onClose }}
      onSubmit={async ({ role, password, ...own }) =>
        (
          await run({
            email: user.email,
            role: grantNamed(role),
            roles: Object.fromEntries(workspaces.map((name) => [name, grantNamed(own[`in ${name}`])])),
            password: password || undefined,
          })
        ).ok && onClose()
      }
    >
      <RoleChoice label="Role in every workspace" role={user.role} none="none: only the workspaces below" />
      {workspaces.map((name) => (
        <RoleChoice
          key={name}
          label={`Role in ${name}`}
          name={`in ${name}`}
          role={user.own[name] ?? "none"}
          none="no more than in every workspace"
        />
      ))}
      <NewPassword label="New password" hint="Leave it empty to keep theirs. A new one signs them out everywhere." />
    </FormDialog>
  );
}

export function RemoveUserDialog({ user, onClose }: Closes & { user: UserRow }) {
  const { run, pending, error } = useAction(removeUserAction);
  return (
    <FormDialog
      title={`Remove ${user.name}?`}
      description="They are signed out at once. What they did stays in the history."
      submit="Remove"
      {...{ pending, error, onClose }}
      onSubmit={async () => (await run({ email: user.email })).ok && onClose()}
    />
  );
}
