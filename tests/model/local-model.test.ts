// `tieout local-model`: its refusals, and a whole run against a stand-in for llama-server.
import { chmodSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { isProcessAlive } from "@/lib/workflow/jobs/jobs";
import { commandIn } from "../support/command";
import { alertText } from "../support/dispute-desk";
import { mockFor } from "./support";

const STAND_IN = `#!${process.execPath}
const fs = require("node:fs");
const words = process.argv.slice(2);
if (words.includes("broken.gguf")) console.error("invalid magic"), process.exit(1);
require("node:http").createServer((request, response) => {
  fs.appendFileSync("seen.jsonl", JSON.stringify({ pid: process.pid, words, url: request.url, key: request.headers.authorization }) + "\\n");
  response.setHeader("content-type", "application/json");
  response.end(JSON.stringify({ choices: [{ message: { content: "Hello." } }] }));
}).listen(words[words.indexOf("--port") + 1], words[words.indexOf("--host") + 1]);
`;

function command() {
  const files = {
    "stand-in.cjs": STAND_IN,
    "tiny.gguf": "",
    "broken.gguf": "",
    "PA-1.txt": alertText(),
    ".env": "API_KEY=sk-hosted-secret",
  };
  const tieout = commandIn(files);
  chmodSync(path.join(tieout.cwd, "stand-in.cjs"), 0o755);
  return tieout;
}

test.each([
  ["tiny.gguf", "--model tiny.gguf --offline"],
  ["owner/tiny-GGUF:Q8_0", "--hf-repo owner/tiny-GGUF:Q8_0"],
])("%s is served on loopback, asked without the hosted key, and stopped", (model, flags) => {
  const tieout = command();
  const { status, stdout } = tieout(
    `local-model ${model} --llama-server ./stand-in.cjs -- work alerts PA-1.txt --reader model --json`,
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout).unsure).toContainEqual(expect.stringMatching(/reply is not JSON/));
  const seen = readFileSync(path.join(tieout.cwd, "seen.jsonl"), "utf8");
  const { pid, words } = JSON.parse(seen.split("\n")[0]);
  expect(words.join(" ")).toContain(`${flags} --host 127.0.0.1`);
  expect(seen).not.toContain("sk-hosted-secret");
  expect(isProcessAlive(pid)).toBe(false);
});

test.each([
  ["", 8192, ["--chat-template-kwargs", '{"enable_thinking":false}']],
  ["none", 8192, ["--chat-template-kwargs", '{"enable_thinking":false}']],
  ["low", 8192 + 4096, []],
])("with REASONING_EFFORT=%s the server has a context of %i and the template's options %j", (effort, context, more) => {
  const tieout = command();
  tieout("local-model tiny.gguf --llama-server ./stand-in.cjs -- --version", {
    env: { ...tieout.env, REASONING_EFFORT: effort },
  });
  const { words } = JSON.parse(readFileSync(path.join(tieout.cwd, "seen.jsonl"), "utf8").split("\n")[0]);
  expect(words.join(" ")).toContain(`--ctx-size ${context}`);
  expect(words.slice(words.indexOf("--jinja"))).toEqual(["--jinja", ...more]);
});

test.each([
  ["models/none.gguf", /There is no file models\/none.gguf/],
  ["tiny.gguf --llama-server ./none", /could not be run. Install llama.cpp/],
  ["broken.gguf --llama-server ./stand-in.cjs", /ended before the model was loaded[^]*invalid magic/],
])("%s is refused with its cause", (words, cause) => {
  expect(command()(`local-model ${words}`)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
});

test("a port that another server holds is refused", async () => {
  const { port } = new URL((await mockFor([])).env().BASE_URL);
  expect(command()(`local-model tiny.gguf --model-port ${port}`).stderr).toContain(`Port ${port} is not free`);
});
