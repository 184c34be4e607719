// Walks the build's own lists of actions and routes, so that a new one is tried without anyone adding it here.
import { expect, test } from "vitest";
import { builtActions, builtRoutes, clientOf, newUser, runningServer } from "../support/client";

/** A hook is guarded by its signature, which has tests of its own. */
const PUBLIC = [
  "/",
  "/sign-in",
  "/api/sign-in",
  "/api/sign-out",
  "/api/health",
  "/api/v1/openapi.json",
  "/icon.svg",
  "/api/v1/hooks/1",
];

/** From the least to the most. An action that is not named is for analysts. */
const NEEDS = {
  viewer: /^(name\/signAs|account\/changeOwnPassword|\w+\/watch\w*)$/,
  analyst: /^$/,
  supervisor: /^(queue\/approve|months\/)/,
  "admin of default":
    /^(access\/\w+Token|policy\/|report\/|workspaces\/setZone|import\/takeOffer|connections\/\w+(Connection|Message))/,
  admin: /^(access\/\w+User|workspaces\/)/,
};

test("every action and route refuses a visitor who is not signed in, has too low a role, or is another client's", async () => {
  const server = await runningServer();
  const otherToken = (await server.run("token", "create", "feed", "--workspace", "acme")).trim();
  const users = {
    admin: await newUser(server, "admin"),
    viewer: await newUser(server, "viewer"),
    analyst: await newUser(server, "analyst"),
    supervisor: await newUser(server, "supervisor", "default"),
    "admin of default": await newUser(server, "admin", "default"),
  };
  const { viewer, analyst } = users;
  const outsider = await newUser(server, "admin", "acme");
  // A role in one workspace adds nothing in another.
  await server.run("user", "role", viewer.email, "admin", "--only", "acme");
  // The cookie that sufficed before there were users.
  const stranger = clientOf(server, "tieout-name=Eve");

  expect(builtActions().length).toBeGreaterThan(25);
  const ranks = Object.keys(NEEDS);
  for (const action of builtActions()) {
    const needed = ranks.find((role) => NEEDS[role].test(action.name)) ?? "analyst";
    expect.soft(await stranger.act(action, null), action.name).toMatch(/not signed in/);
    await expect.soft(outsider.act(action, null), `${action.name} from acme`).rejects.toThrow("answered 404");
    for (const [role, user] of Object.entries(users)) {
      const isRefused = /This needs the \w+ role/.test((await user.act(action, null)) ?? "");
      expect.soft(isRefused, `${action.name} as ${role}`).toBe(ranks.indexOf(role) < ranks.indexOf(needed));
    }
  }

  const viewerToken = (await server.run("token", "create", "reader", "--role", "viewer")).trim();
  const guarded = builtRoutes().filter(({ address }) => !PUBLIC.includes(address));
  expect(guarded.length).toBeGreaterThan(20);
  for (const { address, isPage } of guarded) {
    if (isPage) {
      const response = await stranger.send(address);
      expect.soft(response.headers.get("location"), address).toBe(`/sign-in?next=${encodeURIComponent(address)}`);
      expect.soft((await outsider.send(address)).status, `${address} from acme`).toBe(404);
      continue;
    }
    const statusOf = async (user, method, headers = {}) => (await user.send(address, { method, headers })).status;
    const statusesOf = async (user) =>
      new Set(await Promise.all(["GET", "POST", "PUT", "PATCH", "DELETE"].map((method) => statusOf(user, method))));
    expect.soft(await statusesOf(stranger), address).toEqual(new Set([401, 405]));
    expect
      .soft(await statusesOf(outsider), `${address} from acme`)
      .toEqual(new Set([address.startsWith("/api") ? 401 : 404, 405]));
    expect
      .soft([403, 405], `${address} as viewer`)
      .toContain(await statusOf(viewer, "POST", { authorization: `Bearer ${viewerToken}` }));
  }
  const folder = {
    kind: "folder",
    name: "files",
    secret: "",
    settings: { path: `${server.home}-files`, desk: "cash" },
  };
  expect(await users["admin of default"].act("connections/addConnectionAction", folder)).toMatch(
    /an admin of them all/,
  );
  expect((await analyst.send("/default/access")).headers.get("location")).toBe("/default/account?needs=admin");

  await server.run(
    "work",
    "drop",
    server.file("a.csv", "bank,gaming_date,team,counted,expected\nB,2026-03-02,RED,5.00,5.00\n"),
  );
  const fed = await stranger.send("/api/v1/drop/records", { headers: { authorization: `Bearer ${otherToken}` } });
  expect((await fed.json()).records).toEqual([]);
  expect((await stranger.send("/")).headers.get("location")).toBe("/sign-in");
  expect((await outsider.send("/")).headers.get("location")).toBe("/acme");
  for (const address of ["/default", "/default/access", "/default/audit"])
    expect(await (await users["admin of default"].send(address)).text(), address).not.toContain("acme");
}, 180_000);
