// The report's files in the package: the source manifest, the benchmark and the screenshots.
import { existsSync, readFileSync } from "node:fs";
import type { z } from "zod";
import { benchmarkSchema } from "@/lib/report/benchmark";
import { type Manifest, manifestSchema } from "@/lib/report/manifest";
import { picturesSchema } from "@/lib/report/pictures";
import { packagePath } from "../context";

export const PICTURE_LIST = "pictures.json";
export const picturePath = (file: string) => packagePath("data", "screenshots", file);

/** Null when the file is absent. One that is damaged is an error, never a dash. */
function readShipped<Shape>(schema: z.ZodType<Shape>, file: string): Shape | null {
  return existsSync(file) ? schema.parse(JSON.parse(readFileSync(file, "utf8"))) : null;
}

let manifest: Manifest | null = null;

/** Read once: it changes only with a build, which a server does not outlive. */
export const shippedManifest = () => (manifest ??= readShipped(manifestSchema, packagePath("dist", "manifest.json")));
export const shippedBenchmark = () => readShipped(benchmarkSchema, packagePath("data", "benchmark.json"));
export const shippedPictures = () => readShipped(picturesSchema, picturePath(PICTURE_LIST));

/** Only a file that the list names, so that no path from a request reaches the disk. */
export function pictureBytes(file: string): Uint8Array<ArrayBuffer> | null {
  const listed = shippedPictures()?.pictures.find((picture) => picture.file === file);
  return listed ? new Uint8Array(readFileSync(picturePath(listed.file))) : null;
}
