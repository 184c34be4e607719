// Property tests are seeded, so that a failure repeats, and no test meets a developer's own model.
import fc from "fast-check";

fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 20260101) });

// Vitest sets a BASE_URL of its own.
Object.assign(process.env, { PROVIDER: "", BASE_URL: "" });
