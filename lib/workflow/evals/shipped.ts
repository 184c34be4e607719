// Loads the shipped corpora and recorded runs into a workspace. None ship yet.
import type { Context } from "../context";

export async function loadShippedEvals(_context: Context): Promise<void> {}
