"use client";
// Offers a workspace that still shows UTC the zone of the browser that has it open.
import { useSyncExternalStore } from "react";
import { setZone } from "@/actions/workspaces";
import { useSession } from "@/components/shell/session";
import { useAction } from "@/components/shell/use-action";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { browserZone } from "@/components/ui/zone-input";

const neverChanges = () => () => {};

export function ZoneOffer() {
  const { zone } = useSession();
  const { run, pending, error } = useAction(setZone);
  const timezone = useSyncExternalStore(neverChanges, browserZone, () => zone);
  if (zone !== "UTC" || timezone === zone) return null;
  const accept = (
    <Button aria-busy={pending} onClick={() => run({ timezone })}>
      Use {timezone}
    </Button>
  );
  return <Notice actions={accept}>{error ?? "This workspace shows its times in UTC."}</Notice>;
}
