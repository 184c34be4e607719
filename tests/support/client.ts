// Talks to a running server as a browser would, with no browser: sign-in, server actions and routes.
import { readFileSync } from "node:fs";
import path from "node:path";
import { onTestFinished } from "vitest";
import { Tieout } from "../e2e/support/server";

const built = (name) => JSON.parse(readFileSync(path.resolve(import.meta.dirname, "../../.next/server", name), "utf8"));

/** `/[workspace]/[desk]/queue/page` becomes `/default/alerts/queue`. */
const addressOf = (entry) =>
  entry
    .replace(/^app|\/(page|route)$|\/\([^/]+\)|\/\[\[[^/]+/g, "")
    .replace("[workspace]", "default")
    .replace("[desk]", "alerts")
    .replace(/\[[^/]+\]/g, "1") || "/";

/** Every server action in the build. */
export function builtActions() {
  return Object.entries(built("server-reference-manifest.json").node).map(
    ([id, { exportedName, filename, workers }]) => ({
      id,
      name: `${filename.split("/").at(-1).replace(".ts", "")}/${exportedName}`,
      address: addressOf(Object.keys(workers)[0]),
    }),
  );
}

/** Every page and route in the build. */
export function builtRoutes() {
  return Object.keys(built("app-paths-manifest.json"))
    .filter((entry) => !entry.startsWith("/_"))
    .map((entry) => ({ address: addressOf(entry), isPage: entry.endsWith("/page") }));
}

export async function runningServer(settings = {}) {
  const server = new Tieout({ ...settings });
  onTestFinished(() => server.remove());
  await server.start();
  return server;
}

export function clientOf(server, cookie = "") {
  const send = (address, { headers = {}, ...options } = {}) =>
    fetch(server.url + address, {
      redirect: "manual",
      ...options,
      headers: { cookie, origin: server.url, ...headers },
    });
  /** Gives the action's refusal; null when it went through. */
  async function act(name, input) {
    const { id, address } = typeof name === "string" ? builtActions().find((action) => action.name === name) : name;
    const response = await send(address, {
      method: "POST",
      headers: { "next-action": id },
      body: JSON.stringify(["default", input]),
    });
    const text = await response.text();
    if (response.status >= 400) throw new Error(`The action answered ${response.status}.`);
    return /"ok":false,"message":"((?:[^"\\]|\\.)*)"/.exec(text)?.[1] ?? null;
  }
  return { send, act };
}

export const namedClient = (server, name) => clientOf(server, `tieout-name=${name}`);

export async function signIn(server, email, password) {
  const response = await clientOf(server).send("/api/sign-in", {
    method: "POST",
    body: new URLSearchParams({ email, password }),
  });
  const cookie = response.headers.getSetCookie().map((line) => line.split(";")[0]);
  return { ...clientOf(server, cookie.join("; ")), location: response.headers.get("location") };
}

export async function newUser(server, role, only = undefined) {
  const email = `${role}@${only ?? "shop"}.example`;
  const password = (await server.run("user", "add", email, "--role", role, ...(only ? ["--only", only] : []))).trim();
  return { ...(await signIn(server, email, password)), email, password };
}
