"use client";
// The forms that create and revoke a token.
import { useState } from "react";
import { createTokenAction, revokeTokenAction } from "@/actions/access";
import { useAction } from "@/components/shell/use-action";
import { CopyDialog, FormDialog } from "@/components/ui/dialog";
import { Input, Labelled, Select } from "@/components/ui/inputs";

export function CreateTokenDialog({ onClose }: { onClose(): void }) {
  const { run, pending, error } = useAction(createTokenAction);
  const [secret, setSecret] = useState<string | null>(null);
  if (secret) {
    return (
      <CopyDialog
        title="Copy the token now"
        description="Only its hash is kept, so it cannot be shown again."
        what="the token"
        text={secret}
        onClose={onClose}
      />
    );
  }
  return (
    <FormDialog
      title="Create a token"
      description="What the feed delivers is signed with this name."
      submit="Create"
      {...{ pending, error, onClose }}
      onSubmit={async ({ name = "", role }) => {
        const result = await run({ name, role: role === "analyst" ? role : "viewer" });
        if (result.ok) setSecret(result.value);
      }}
    >
      <Labelled label="Name">
        <Input name="name" maxLength={80} required />
      </Labelled>
      <Labelled label="Role">
        <Select name="role">
          <option value="analyst">analyst: delivers documents and ledgers, and reads records</option>
          <option value="viewer">viewer: only reads records</option>
        </Select>
      </Labelled>
    </FormDialog>
  );
}

export function RevokeTokenDialog({ name, onClose }: { name: string; onClose(): void }) {
  const { run, pending, error } = useAction(revokeTokenAction);
  return (
    <FormDialog
      title={`Revoke ${name}?`}
      description="The feed that uses it is refused from its next request."
      submit="Revoke"
      {...{ pending, error, onClose }}
      onSubmit={async () => (await run({ name })).ok && onClose()}
    />
  );
}
