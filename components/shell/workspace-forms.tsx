// The forms that make a workspace, rename it and set its time zone.
import { useRouter } from "next/navigation";
import { addWorkspace, renameWorkspace, setZone } from "@/actions/workspaces";
import { FormDialog } from "@/components/ui/dialog";
import { Input, Labelled } from "@/components/ui/inputs";
import { browserZone, ZoneInput } from "@/components/ui/zone-input";
import { useSession } from "./session";
import { useAction } from "./use-action";

interface Props {
  landing(name: string): string;
  onClose(): void;
}

function NameField({ name }: { name?: string }) {
  return (
    <Labelled label="Name" hint="Letters, digits and hyphens, such as alder-finch.">
      <Input name="name" defaultValue={name} autoCapitalize="none" required />
    </Labelled>
  );
}

function ZoneField({ zone }: { zone: string }) {
  return (
    <Labelled label="Time zone" hint={`This browser is in ${browserZone()}.`}>
      <ZoneInput name="timezone" defaultValue={zone} required />
    </Labelled>
  );
}

function useLanding({ landing, onClose }: Props) {
  const router = useRouter();
  return (name: string) => {
    onClose();
    router.push(landing(name.trim()));
  };
}

function CreateForm(props: Props) {
  const { run, pending, error } = useAction(addWorkspace);
  const land = useLanding(props);
  return (
    <FormDialog
      title="New workspace"
      description="A workspace is one merchant's, bank's or property's own data and policy. Workspaces never mix."
      submit="Create workspace"
      {...{ pending, error }}
      onClose={props.onClose}
      onSubmit={async ({ name = "", timezone }) => (await run({ name, timezone })).ok && land(name)}
    >
      <NameField />
      <ZoneField zone={browserZone()} />
    </FormDialog>
  );
}

function RenameForm(props: Props) {
  const { workspace } = useSession();
  const { run, pending, error } = useAction(renameWorkspace);
  const land = useLanding(props);
  return (
    <FormDialog
      title={`Rename ${workspace}`}
      description="Links and commands with the old name go on working. Webhooks and notices carry the new one."
      submit="Rename"
      {...{ pending, error }}
      onClose={props.onClose}
      onSubmit={async ({ name = "" }) => (await run({ name })).ok && land(name)}
    >
      <NameField name={workspace} />
    </FormDialog>
  );
}

function ZoneForm({ onClose }: Props) {
  const { zone } = useSession();
  const { run, pending, error } = useAction(setZone);
  return (
    <FormDialog
      title="Time zone"
      description="This workspace's pages show every time in it. No decision changes, and exports stay in UTC."
      submit="Save"
      {...{ pending, error, onClose }}
      onSubmit={async ({ timezone }) => (await run({ timezone })).ok && onClose()}
    >
      <ZoneField zone={zone} />
    </FormDialog>
  );
}

export const WORKSPACE_FORMS = { create: CreateForm, rename: RenameForm, zone: ZoneForm };
