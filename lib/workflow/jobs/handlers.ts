// Every kind of long work, loaded only by the process that runs it.
import type { JobHandler } from "./handler";

export const JOB_HANDLERS: Record<string, () => Promise<JobHandler>> = {
  refresh: async () => (await import("./refresh")).refreshJob,
  import: async () => (await import("./import")).importJob,
  close: async () => (await import("./close")).closeJob,
  read: async () => (await import("./read")).readJob,
  eval: async () => (await import("./eval")).evalJob,
  probe: async () => (await import("./probe")).probeJob,
};
