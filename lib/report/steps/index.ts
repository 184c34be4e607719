// The 14 steps, in order.
import type { Step } from "../step";
import { appUi } from "./app-ui";
import { architecture } from "./architecture";
import { businessCase } from "./business-case";
import { theCode } from "./code";
import { corpusStep } from "./corpus";
import { cost } from "./cost";
import { deployment } from "./deployment";
import { evals } from "./evals";
import { frameworks } from "./frameworks";
import { guardrails } from "./guardrails";
import { prompt } from "./prompt";
import { scenarios } from "./scenarios";
import { telemetry } from "./telemetry";
import { threatModel } from "./threat-model";

export const STEPS: readonly Step[] = [
  businessCase,
  architecture,
  appUi,
  corpusStep,
  prompt,
  evals,
  cost,
  theCode,
  scenarios,
  threatModel,
  guardrails,
  frameworks,
  telemetry,
  deployment,
];
