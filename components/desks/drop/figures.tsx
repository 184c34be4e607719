// The small pieces that the count room's tables share.
import { deskPath } from "@/components/shell/paths";
import { RecordLink } from "../record-link";

export function SessionLink(props: { workspace: string; id: string; label?: string }) {
  return <RecordLink desk="drop" {...props} />;
}

export const machinePath = (workspace: string, machine: string) =>
  `${deskPath(workspace, "drop", "machine")}?${new URLSearchParams({ name: machine })}`;

/** A plain link, since a page may have thousands. */
export function MachineLink({ workspace, machine }: { workspace: string; machine: string }) {
  return (
    <a className="link" href={machinePath(workspace, machine)}>
      {machine}
    </a>
  );
}
