"use client";
// The record on screen and the act that is open on it, shared by the bar of acts and the document's pane.
import { createContext, type ReactNode, use, useLayoutEffect, useState } from "react";

/** Every act names the version that the person saw. */
export interface Target {
  desk: string;
  id: string;
  version: number;
}

export type Act = "confirm" | "approve" | "correct" | "flag" | "resolve" | "undo" | "void";
type Opened = { act: Act; field?: string } | null;

interface Props {
  target: Target;
  can: Record<Act, boolean>;
  /** The list's filters, as a query string. */
  search: string;
}

const WorkbenchContext = createContext<(Props & { opened: Opened; open(opened: Opened): void }) | null>(null);

export function useWorkbench() {
  const workbench = use(WorkbenchContext);
  if (!workbench) throw new Error("useWorkbench is for a record's page.");
  return workbench;
}

export function Workbench({ children, ...record }: Props & { children: ReactNode }) {
  const [opened, open] = useState<Opened>(null);
  // The router leaves the scroll alone while any of a page shows, and a record is read from its decision down.
  useLayoutEffect(() => void scrollTo(0, 0), []);
  return <WorkbenchContext value={{ ...record, opened, open }}>{children}</WorkbenchContext>;
}
