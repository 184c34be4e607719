// The source tree as the build found it, since an installed package has no source.
import { z } from "zod";

const moduleSchema = z.object({
  path: z.string(),
  /** The file's opening comment. */
  purpose: z.string(),
  lines: z.int(),
  /** Values only: types leave no trace in a build. */
  exports: z.array(z.string()),
  /** The project's own files, by path, and libraries, by name. */
  imports: z.array(z.string()),
  libraries: z.array(z.string()),
});
export type Module = z.infer<typeof moduleSchema>;

export const manifestSchema = z.object({
  builtOn: z.iso.date(),
  version: z.string(),
  node: z.string(),
  /** What package.json needs at run time, with the installed versions. */
  dependencies: z.record(z.string(), z.string()),
  modules: z.array(moduleSchema),
});
export type Manifest = z.infer<typeof manifestSchema>;

export const BUILD_COMMAND = "npm run build";

export function manifestSource({ version, builtOn }: Manifest): string {
  return `Read from the source of Tieout ${version} when it was built, on ${builtOn}.`;
}
