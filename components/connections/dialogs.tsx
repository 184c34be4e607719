"use client";
// The forms that add, change and remove a connection.
import { useState } from "react";
import { addConnectionAction, changeConnectionAction, removeConnectionAction } from "@/actions/connections";
import { useAction } from "@/components/shell/use-action";
import { CopyDialog, FormDialog } from "@/components/ui/dialog";
import { Input, Labelled, Select } from "@/components/ui/inputs";
import { type Family, type KindName, KINDS } from "@/lib/connections/kinds";
import type { Health } from "@/lib/workflow/connections/health";
import { type DeskChoice, SettingFields, settingsIn } from "./setting-fields";
import { WORDS } from "./words";

interface Props {
  family: Family;
  onClose(): void;
}

export function AddDialog({
  family,
  kinds,
  desks,
  origin,
  onClose,
}: Props & { kinds: KindName[]; desks: DeskChoice[]; origin: string }) {
  const { run, pending, error } = useAction(addConnectionAction);
  const [kind, setKind] = useState(kinds[0] ?? "webhook");
  const [added, setAdded] = useState<{ path: string | null; madeSecret?: string } | null>(null);
  if (added?.madeSecret) {
    const description = "Your system checks each message's signature with it. It cannot be shown again.";
    return (
      <CopyDialog
        title="Copy the signing secret now"
        what="the secret"
        text={added.madeSecret}
        {...{ description, onClose }}
      />
    );
  }
  if (added?.path) {
    const description =
      "The provider has to reach it over HTTPS. If it then gives you a signing secret, add that under Change.";
    return (
      <CopyDialog
        title="Have the provider post here"
        what="the address"
        text={origin + added.path}
        {...{ description, onClose }}
      />
    );
  }
  return (
    <FormDialog
      title={`Add a ${family}`}
      description={KINDS[kind].about}
      submit="Add"
      wide
      {...{ pending, error, onClose }}
      onSubmit={async ({ name = "", secret = "", ...values }) => {
        const result = await run({ kind, name, secret, settings: settingsIn(kind, values) });
        if (!result.ok) return;
        if (result.value.path ?? result.value.madeSecret) setAdded(result.value);
        else onClose();
      }}
    >
      <div className="grid gap-3 sm:grid-cols-2">
        {kinds.length > 1 && (
          <Labelled label="Kind">
            <Select value={kind} onChange={({ target }) => setKind(kinds.find((one) => one === target.value) ?? kind)}>
              {kinds.map((one) => (
                <option key={one} value={one}>
                  {KINDS[one].title}
                </option>
              ))}
            </Select>
          </Labelled>
        )}
        <Labelled label="Name">
          <Input name="name" maxLength={80} required />
        </Labelled>
      </div>
      <SettingFields key={kind} {...{ kind, desks }} />
    </FormDialog>
  );
}

export function ChangeDialog({
  family,
  connection,
  desks,
  onClose,
}: Props & { connection: Health; desks: DeskChoice[] }) {
  const { run, pending, error } = useAction(changeConnectionAction);
  const { name, kind, settings } = connection;
  return (
    <FormDialog
      title={`Change ${name}`}
      description={KINDS[kind].about}
      submit="Save"
      wide
      {...{ pending, error, onClose }}
      onSubmit={async ({ secret = "", ...values }) =>
        (await run({ family, name, secret, settings: settingsIn(kind, values) })).ok && onClose()
      }
    >
      <SettingFields {...{ kind, desks }} values={settings} />
    </FormDialog>
  );
}

export function RemoveDialog({ family, name, onClose }: Props & { name: string }) {
  const { run, pending, error } = useAction(removeConnectionAction);
  return (
    <FormDialog
      title={`Remove ${name}?`}
      description={WORDS[family].removal}
      submit="Remove"
      {...{ pending, error, onClose }}
      onSubmit={async () => (await run({ family, name })).ok && onClose()}
    />
  );
}
