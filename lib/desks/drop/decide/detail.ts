// What a record keeps for the count room's own pages.
import { z } from "zod";
import { calendarDateSchema } from "@/lib/core/calendar";
import { currencySchema } from "@/lib/core/money";
import { legSchema, machineLegSchema } from "../facts";
import { thresholdsSchema } from "../thresholds";
import { causeSchema, destinationSchema } from "../verdicts";
import { driftSchema, pressureSchema } from "./drift";
import { positionSchema } from "./position";

export const escalationSchema = z.object({
  destination: destinationSchema,
  since: calendarDateSchema,
  openedBy: z.string(),
  latest: z.string(),
  /** The one that opened it and those that joined. */
  sessions: z.int(),
  /** The sum of their variances. */
  variance: z.int().default(0),
});
export type Escalation = z.infer<typeof escalationSchema>;

export const dropDetailSchema = z.object({
  bank: z.string().nullable(),
  location: z.string().nullable(),
  team: z.string().nullable(),
  currency: currencySchema,
  legs: z.array(legSchema),
  missing: z.array(z.string()),
  /** Null unless the session was fully counted. */
  position: positionSchema.nullable(),
  cause: causeSchema.nullable(),
  owner: z.string().nullable(),
  thresholds: thresholdsSchema,
  /** Only where the sheet's thresholds are not the workspace's. */
  workspaceThresholds: thresholdsSchema.nullable(),
  /** The one that this session opened or joined. */
  escalation: escalationSchema.nullable(),
  /** The length of the run by which C-4 convicted. */
  run: z.int().nullable(),
  pressure: pressureSchema,
  drift: driftSchema.nullable(),
  /** Only on an exception. */
  machine: machineLegSchema.optional(),
});
export type DropDetail = z.infer<typeof dropDetailSchema>;
