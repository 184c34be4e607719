// Step 8: the desk's modules in pipeline order, each in its own words.
import { sum } from "@/lib/core/statistics";
import { counted } from "@/lib/core/words";
import type { Block } from "../blocks";
import { code, countCell, figureColumns, quiet } from "../cells";
import { type Manifest, manifestSource, type Module } from "../manifest";
import type { Report } from "../report";
import { filesRow, NOT_BUILT, roomsOf, seamTable } from "../source-tree";
import type { Step } from "../step";
import { tabsOf } from "../tabs";

const linesIn = (modules: Module[]) => sum(modules.map(({ lines }) => lines));

function startTable(manifest: Manifest, desk: string): Block {
  const starts = [
    ["See the whole desk", `lib/desks/${desk}/index.ts`],
    ["Mend a misreading", `lib/desks/${desk}/read/index.ts`],
    ["Change what a model is asked", `lib/desks/${desk}/prompt/index.ts`],
    ["Follow a record into the store", `lib/workflow/desks/${desk}/live.ts`],
    ["Change how it is graded", `lib/desks/${desk}/measures.ts`],
  ] as const;
  const rows = starts.flatMap(([aim, path]) => filesRow(manifest, aim, path));
  return { kind: "table", title: "Where to start", columns: ["To", "Open", "Its job"], rows };
}

function moduleBlocks({ desk, paths, query }: Report, manifest: Manifest): Block[] {
  const rooms = roomsOf(manifest, desk.name);
  const room = rooms.find(({ id }) => id === query.room) ?? rooms.find(({ id }) => id === "decide") ?? rooms[0];
  if (!room) return [];
  return [
    ...tabsOf("In pipeline order", rooms, room, ({ id, title, modules }) => [
      `${title} (${modules.length})`,
      paths.step("code", { room: id }),
    ]),
    {
      kind: "table",
      title: room.title,
      description: `${counted(room.modules.length, "file")}, ${counted(linesIn(room.modules), "line")}.`,
      columns: ["Module", "Purpose", "Exports", ...figureColumns("Lines")],
      rows: room.modules.map(({ path, purpose, exports, lines }) => [
        code(path.replace(`lib/desks/${desk.name}/`, "")),
        purpose,
        exports.length > 0 ? code(exports.join(", ")) : quiet("types only"),
        countCell(lines),
      ]),
      source: `A path with no top folder is under \`lib/desks/${desk.name}\`.`,
    },
  ];
}

export const theCode: Step = {
  slug: "code",
  title: "The code",
  reader: "the engineer",
  question: "How does it work?",
  lead({ manifest: read, desk }) {
    const [label, manifest] = ["lines that are this desk's own", read()];
    if (!manifest) return { label, value: NOT_BUILT, sentence: "The build reads the source tree, and has not run." };
    const own = roomsOf(manifest, desk.name).flatMap(({ modules }) => modules);
    return {
      label,
      value: countCell(linesIn(own)),
      sentence: `They lie in ${counted(own.length, "file")}, out of ${counted(linesIn(manifest.modules), "line")} in the product. What reads and decides is pure: it has no clock, file, database or network.`,
      source: manifestSource(manifest),
    };
  },
  blocks(report) {
    const [manifest, desk] = [report.manifest(), report.desk.name];
    return manifest ? [startTable(manifest, desk), ...moduleBlocks(report, manifest), seamTable(manifest, desk)] : [];
  },
  limits: () => ["Tests, and exported types. A purpose is the file's own opening comment, which nothing checks."],
};
