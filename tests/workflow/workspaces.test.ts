import { expect, it } from "vitest";
import { liveDesk } from "@/lib/workflow/desks/registry";
import { refundToSend } from "@/lib/workflow/desks/alerts/outcomes";
import { scopeOf } from "@/lib/workflow/records/scope";
import { usualSpelling } from "@/lib/workflow/supervision/team";
import { changeWorkspace, ensureWorkspace, findWorkspace, workspaceNames } from "@/lib/workflow/workspaces";
import { commandIn } from "../support/command";
import { contextIn, freshContext } from "../support/context";
import { charge, disputeDesk, LATE_CHARGE } from "../support/dispute-desk";

it("leads an earlier name to the renamed workspace, and keeps it from any other", () => {
  const context = freshContext();
  const { store, workspace } = context;
  changeWorkspace(context, { name: "shop" });
  changeWorkspace(context, { name: "Shop" });
  expect(["default", "shop", "Shop"].map((name) => ensureWorkspace(store, name).id)).toEqual(
    Array(3).fill(workspace.id),
  );
  expect(workspaceNames(store)).toEqual(["Shop", "sample"]);
  expect(() => ensureWorkspace(store, "SHOP")).toThrow("There is a workspace named Shop already.");
  expect(() => changeWorkspace(contextIn(store, "acme"), { name: "default" })).toThrow(
    /earlier name of the workspace Shop/,
  );
  expect(() => changeWorkspace(contextIn(store, "acme"), { name: "Sample" })).toThrow(/named sample already/);
  expect(() => changeWorkspace(contextIn(store, "sample"), { name: "demo" })).toThrow(/keeps its name/);
});

it("gives a refund the same id after a rename, so that it is not paid again", async () => {
  const context = freshContext();
  const desk = disputeDesk(context);
  await desk.load(charge(), LATE_CHARGE);
  const { recordIds } = await desk.work({});
  desk.confirm();
  function refundId() {
    const scope = scopeOf({ ...context, workspace: findWorkspace(context.store, "default") }, liveDesk("alerts"));
    return refundToSend(scope, scope.record(recordIds[0])).id;
  }
  const before = refundId();
  for (const name of ["shop", "store"]) changeWorkspace(context, { name });
  expect(refundId()).toBe(before);
  expect([usualSpelling(context, "ada"), usualSpelling(context, "ida")]).toEqual(["Ada", "ida"]);
});

it("sets a name and a zone from the command line", () => {
  const tieout = commandIn();
  expect(tieout("workspace set --name shop --timezone chicago").stdout).toMatch(/shop +America\/Chicago +default/);
  expect(tieout("workspace set --timezone Atlantis")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--timezone/),
  });
});
