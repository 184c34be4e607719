// Property tests are seeded, so that a failure repeats.
import fc from "fast-check";

fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 20260101) });
