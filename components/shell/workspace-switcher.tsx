"use client";
// Moves between workspaces, and opens the forms that make and change one.
import { Check, ChevronsUpDown, Clock, LoaderCircle, Pencil, Plus } from "lucide-react";
import { usePathname, useRouter } from "next/navigation";
import { useState, useTransition } from "react";
import { Menu, MenuItem, MenuSeparator } from "@/components/ui/menu";
import { deskPath } from "./paths";
import { useSession } from "./session";
import { WORKSPACE_FORMS } from "./workspace-forms";

interface Props {
  workspaces: string[];
  desks: string[];
  mayCreate: boolean;
  mayChange: boolean;
}

export function WorkspaceSwitcher({ workspaces, desks, mayCreate, mayChange }: Props) {
  const { workspace } = useSession();
  const [, , section] = usePathname().split("/");
  const desk = desks.find((name) => name === section);
  const landing = (name: string) => (desk ? deskPath(name, desk) : `/${name}`);
  const router = useRouter();
  // The sample is filled on its first use, which takes a few seconds.
  const [opening, startTransition] = useTransition();
  const [form, setForm] = useState<keyof typeof WORKSPACE_FORMS | null>(null);
  const Form = form && WORKSPACE_FORMS[form];
  // The menu has to close before a dialog takes the focus.
  const opens = (name: typeof form) => () => setTimeout(() => setForm(name));
  return (
    <>
      <Menu
        trigger={
          <button type="button" className="flex h-10 w-48 min-w-0 items-center gap-2 rounded-md px-1.5 hover:bg-hover">
            <img src="/icon.svg" alt="" className="size-6" />
            <span className="min-w-0 flex-1 text-left leading-4">
              <span className="block font-semibold">Tieout</span>
              <span className="block truncate text-xs text-muted">
                {opening ? "Opening…" : `${workspace} workspace`}
              </span>
            </span>
            {opening ? (
              <LoaderCircle className="size-3.5 motion-safe:animate-spin" />
            ) : (
              <ChevronsUpDown className="size-3.5 text-muted" />
            )}
          </button>
        }
      >
        {workspaces.map((name) => (
          <MenuItem key={name} data-leaves onSelect={() => startTransition(() => router.push(landing(name)))}>
            <Check className={name === workspace ? undefined : "invisible"} />
            {name}
          </MenuItem>
        ))}
        {mayChange && <MenuSeparator />}
        {mayChange && (
          <MenuItem onSelect={opens("zone")}>
            <Clock /> Time zone
          </MenuItem>
        )}
        {mayCreate && (
          <>
            <MenuItem onSelect={opens("rename")}>
              <Pencil /> Rename
            </MenuItem>
            <MenuItem onSelect={opens("create")}>
              <Plus /> New workspace
            </MenuItem>
          </>
        )}
      </Menu>
      {Form && <Form landing={landing} onClose={() => setForm(null)} />}
    </>
  );
}
