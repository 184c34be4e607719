// The list that `npm run screenshots` writes beside its pictures, in data/screenshots.
import { z } from "zod";

export const PICTURE_SIZE = { width: 1280, height: 800 };

export const picturesSchema = z.object({
  takenOn: z.iso.date(),
  pictures: z.array(
    z.object({
      desk: z.string(),
      file: z.string().regex(/^[a-z0-9-]+\.webp$/),
      shows: z.enum(["success", "failure"]),
      title: z.string(),
      caption: z.string(),
    }),
  ),
});
export type Pictures = z.infer<typeof picturesSchema>;
