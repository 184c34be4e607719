"use client";
// Changes one's own password.
import type { FormEvent } from "react";
import { changeOwnPassword } from "@/actions/account";
import { useAction } from "@/components/shell/use-action";
import { Button } from "@/components/ui/button";
import { valuesOf } from "@/components/ui/dialog";
import { Input, Labelled } from "@/components/ui/inputs";
import { Notice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import { NewPassword } from "./new-password";

export function PasswordForm() {
  const { run, pending, error } = useAction(changeOwnPassword);
  async function submit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    const { current = "", password = "" } = valuesOf(form);
    if (!(await run({ current, password })).ok) return;
    form.reset();
    toast("Your password is changed.");
  }
  return (
    <form method="post" onSubmit={submit} className="max-w-xs space-y-3">
      <Labelled label="Current password">
        <Input name="current" type="password" autoComplete="current-password" required />
      </Labelled>
      <NewPassword label="New password" hint="At least 12 characters." required />
      {error && (
        <Notice tone="bad" role="alert">
          {error}
        </Notice>
      )}
      <Button type="submit" variant="primary" aria-busy={pending}>
        Change password
      </Button>
    </form>
  );
}
