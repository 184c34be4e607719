import { get } from "node:http";
import { expect, test } from "vitest";
import { ownPath } from "@/app/sign-in/way-back";
import { withoutSecrets } from "@/scripts/commands/server-log";
import { clientOf, newUser, runningServer, signIn } from "../support/client";
import { commandIn } from "../support/command";

/** A request to the test's own server, under another name. */
const statusAs = (server, host) =>
  new Promise((resolve) =>
    get(`${server.url}/api/health`, { headers: { host } }, (response) => resolve(response.resume().statusCode)),
  );

test("the server checks hosts and origins, denies framing, and keeps secrets out of its log", async () => {
  const server = await runningServer({ ALLOWED_HOSTS: "desk.example", LOG_LEVEL: "debug", API_KEY: "sk-secret-key" });
  const { send } = clientOf(server);
  expect([await statusAs(server, "localhost:1"), await statusAs(server, "other.example")]).toEqual([200, 421]);
  expect(await statusAs(server, "desk.example"), "with no users").toBe(403);
  await newUser(server, "admin");
  expect(await statusAs(server, "desk.example")).toBe(200);

  for (const origin of ["http://other.example", "null", ""]) {
    expect((await send("/api/sign-out", { method: "POST", headers: { origin } })).status).toBe(403);
  }
  const { headers } = await send("/sign-in");
  expect([headers.get("x-frame-options"), headers.get("content-security-policy")]).toEqual([
    "DENY",
    expect.stringContaining("frame-ancestors 'none'"),
  ]);

  await send("/default/alerts/queue/4111111111111111/sk-secret-key?q=HADDAD");
  await expect.poll(() => server.output).toContain('"path":"/default/alerts/queue/[number]/[key]"');
  expect(server.output).not.toMatch(/4111|sk-secret|HADDAD/);
});

test("a session ends with its user's password, and guessing is paused until a new one is set", async () => {
  const server = await runningServer();
  const user = await newUser(server, "analyst");
  expect((await user.send("/default")).status).toBe(200);
  const password = (await server.run("user", "password", user.email)).trim();
  expect((await user.send("/default")).status).toBe(307);

  const guesses = await Promise.all(Array.from({ length: 10 }, () => signIn(server, user.email, user.password)));
  expect(new Set(guesses.map(({ location }) => location))).toEqual(new Set(["/sign-in?failed=wrong&next=%2F"]));
  expect((await signIn(server, user.email, password)).location).toContain("failed=paused");
  const renewed = (await server.run("user", "password", user.email)).trim();
  expect((await signIn(server, user.email, renewed)).location).toBe("/");
});

test("with no users, the server refuses to listen beyond loopback", () => {
  const { status, stderr } = commandIn()("serve --host 0.0.0.0 --port 0", { timeout: 30_000 });
  expect([status, stderr]).toEqual([2, expect.stringContaining("tieout user add")]);
});

test.each(["//other.example", "/\\other.example", "https://other.example", "/\t/other.example", ["/a"]])(
  "sign-in never leads to %j",
  (next) => {
    expect(ownPath(next)).toBe("/");
  },
);

test("a log line loses spaced card numbers and tokens, and keeps a last four", () => {
  expect(withoutSecrets(`4111 1111 1111 1111 ends 1111, tieout_${"a".repeat(43)}`, undefined)).toBe(
    "[number] ends 1111, [token]",
  );
});
