import { text } from "node:stream/consumers";
import { expect, it } from "vitest";
import { exportFile } from "@/lib/workflow/records/export-file";

const BATCHES = [[{ id: "A", note: "one\ntwo" }], [], [{ id: "B", drift: { team: "RED" } }, { id: "=C" }]];
const written = async (batches, format) => text((await exportFile(batches, format)).bytes);

it("gives every row a column that only a later batch has", async () => {
  expect(await written(BATCHES, "csv")).toBe(`id,note,drift_team\nA,"one\ntwo",\nB,,RED\n'=C,,\n`);
});

it("writes one JSON array, with a record on each line", async () => {
  const json = await written(BATCHES, "json");
  expect([JSON.parse(json), json.split("\n").length]).toEqual([BATCHES.flat(), 6]);
});

it("writes an empty list as a header, or an empty array", async () => {
  expect([await written([[]], "csv"), await written([], "json")]).toEqual(["id\n", "[]\n"]);
});
