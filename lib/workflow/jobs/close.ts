// Closes a month outside the server's event loop, since every record of it is decided twice more.
import { closingOf } from "../months/closable";
import { closeMonth } from "../months/close";
import { type CloseParams, closeParamsSchema } from "../months/status";
import type { JobHandler } from "./handler";

export const closeJob: JobHandler<CloseParams> = {
  paramsSchema: closeParamsSchema,
  async run(context, { desk, month }, { progress }) {
    const closing =
      closingOf(context, desk, month) ?? (await closeMonth(context, desk, month, { onProgress: progress }));
    return { fingerprint: closing.fingerprint };
  },
};
