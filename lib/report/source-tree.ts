// How the source tree divides into the stations of a desk's pipeline, and where a part can be swapped.
import type { Block, Prose } from "./blocks";
import { code, dash } from "./cells";
import { BUILD_COMMAND, type Manifest, type Module } from "./manifest";

export const NOT_BUILT = dash(BUILD_COMMAND);

/** In pipeline order. `folders` are inside the desk's own; whatever none names is the desk's frame. */
const ROOMS = [
  { id: "take-in", title: "Take in", folders: ["payloads", "tables"] },
  { id: "read", title: "Read", folders: ["read"] },
  { id: "prompt", title: "Ask a model", folders: ["prompt"] },
  { id: "decide", title: "Decide", folders: ["decide"] },
  { id: "live", title: "Keep and show", folders: [] },
  { id: "measure", title: "Measure", folders: ["corpus", "grade", "check-key", "floors", "probes", "measures"] },
];
const FRAME = { id: "frame", title: "Contract and policy" };

/** A desk's own files, room by room. */
export function roomsOf({ modules }: Manifest, desk: string): { id: string; title: string; modules: Module[] }[] {
  const pure = `lib/desks/${desk}/`;
  const roomOf = ({ path }: Module) => {
    if (!path.startsWith(pure)) return path.includes(`/desks/${desk}/`) ? "live" : null;
    const [folder = ""] = path.slice(pure.length).split(/[/.]/);
    return (ROOMS.find(({ folders }) => folders.includes(folder)) ?? FRAME).id;
  };
  return [FRAME, ...ROOMS]
    .map(({ id, title }) => ({ id, title, modules: modules.filter((module) => roomOf(module) === id) }))
    .filter((room) => room.modules.length > 0);
}

/** A file's own words on its job. Nothing where the file has gone. */
export function filesRow({ modules }: Manifest, label: string, path: string): Prose[][] {
  const module = modules.find((each) => each.path === path);
  return module ? [[label, code(path), module.purpose]] : [];
}

export function seamTable(manifest: Manifest, desk: string): Block {
  const seams = [
    ["Another model provider", "lib/model/adapter.ts"],
    ["Another prompt", "lib/desks/prompt.ts"],
    ["Another policy", `lib/desks/${desk}/policy.ts`],
    ["Another processor's export", "lib/intake/ledger/format.ts"],
    ["Another grader, floor or probe", "lib/desks/measures.ts"],
    ["Another desk", "lib/desks/desk.ts"],
  ] as const;
  const rows = seams.flatMap(([swap, path]) => filesRow(manifest, swap, path));
  return { kind: "table", title: "Seams", columns: ["To swap in", "The contract", "Its job"], rows };
}
