// `npm run soak`: works all three desks through real processes, kills them at random, and checks what is left.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "commander";
import { z } from "zod";
import { showDuration } from "@/lib/core/calendar";
import { seededRandom } from "@/lib/core/random";
import { parseOptions, printTable, tell } from "../commands/terminal";
import { ensureBuilt } from "../setup/ready.mjs";
import { Acts } from "./acts";
import { type Look, looking } from "./look";
import { Processes } from "./processes";
import { checkActs, checkBatches, checkClosings, checkPayments, checkStore, closingsIn } from "./promises";
import { DESKS, World } from "./world";

const options = parseOptions(
  z.object({ kills: z.coerce.number().int().positive(), seed: z.coerce.number().int() }),
  new Command("npm run soak --")
    .option("--kills <n>", "stop after so many", "1000")
    .option("--seed <n>", "of the files, the acts and the pauses; how they interleave still varies", "1")
    .parse()
    .opts(),
);

ensureBuilt();
const startedAt = Date.now();
const [random, folder] = [seededRandom(options.seed), mkdtempSync(path.join(tmpdir(), "tieout-soak-"))];
const world = new World(random, folder);
const processes = new Processes(path.join(folder, "home"), () =>
  random.fraction() < 0.1 ? random.integer(64, 2048) : null,
);
const faults = new Set<string>();
const killed = { commands: 0, servers: 0 };
const kills = () => killed.commands + killed.servers;
const isOn = () => kills() < options.kills && faults.size === 0;

function check(find: (look: Look) => string[]): void {
  for (const fault of looking(processes.home, find)) faults.add(fault);
}

/** Standing rules confirm most of two desks, as they would, so that months can be closed. */
async function setUp(): Promise<string> {
  const codes = { cash: ["TRUE-DIFFERENCE"], drop: ["RECONCILED", "IN_TOLERANCE_NOISE"] };
  for (const desk of ["cash", "drop"] as const) {
    const [policy, batch] = [path.join(folder, `${desk}.json`), world.newBatch(desk)];
    const own = desk === "cash" && { reviewed_codes: [], required_panels: [] };
    writeFileSync(policy, JSON.stringify({ ...own, standing_rules: [{ name: "small", codes: codes[desk] }] }));
    const { status, stderr } = await processes.run(["work", desk, batch.file, "--policy", policy], true);
    if (status !== 0) throw new Error(stderr);
    batch.state = "in";
  }
  return (await processes.run(["token", "create", "feed"], true)).stdout.trim();
}

async function repeat(pause: number, choices: (() => unknown)[]): Promise<void> {
  while (isOn()) {
    await random.pick(choices)();
    await sleep(random.integer(0, pause));
  }
}

function kill(): void {
  const isServer = random.fraction() < 0.2;
  const victim = isServer ? processes.server : random.shuffle([...processes.commands])[0];
  if (!victim?.kill("SIGKILL")) return;
  killed[isServer ? "servers" : "commands"] += 1;
  if (kills() % 50 === 0)
    tell(`${kills()} kills, ${world.batches.length} batches, ${world.acts.length} acts on records`);
}

/** The look is synchronous, so no answer arrives and no act begins while it is taken. */
const watch = () => check((look) => [...checkBatches(look, world.batches.slice(-6)), ...checkPayments(look)]);

const acts = new Acts(world, processes, await setUp());
await Promise.all([
  repeat(300, [() => acts.send(), () => acts.send(), () => acts.send(), () => acts.undoImport(), () => acts.close()]),
  repeat(1500, [() => acts.send(), () => acts.close(), () => acts.close()]),
  repeat(50, [() => acts.settle(), () => acts.settle(), () => acts.undoAct()]),
  repeat(2500, [kill]),
  repeat(400, [watch]),
]);
await processes.stopServer();
for (const desk of DESKS) await processes.run(["export", desk, "--status", "voided"], true);
check((look) => [
  ...checkBatches(look, world.batches),
  ...checkActs(look, world.acts),
  ...checkPayments(look),
  ...checkStore(look),
]);
const closings = looking(processes.home, closingsIn);
for (const fault of [...(await checkClosings(closings, world, processes)), ...acts.surprises]) faults.add(fault);

const [payments = "0"] = looking(processes.home, (look) => look.texts("select count(*) from payments"));
const figures = [
  ...Object.entries(killed).map(([name, count]) => [`${name} killed`, count]),
  ...acts.tally,
  ["refunds committed", payments],
  ["packs checked", closings.length],
  ["faults", faults.size],
];
printTable(
  [`In ${showDuration(Date.now() - startedAt)}`, "Count"],
  figures.map((row) => row.map(String)),
);
for (const fault of faults) tell(`fault: ${fault}`);
if (faults.size > 0) tell(`The store and the files are kept in ${folder}.`);
else rmSync(folder, { recursive: true, maxRetries: 5 });
process.exitCode = faults.size > 0 ? 1 : 0;
