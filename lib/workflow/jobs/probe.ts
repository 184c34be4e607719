// A probe is carried out as any other run is.
export { evalJob as probeJob } from "./eval";
