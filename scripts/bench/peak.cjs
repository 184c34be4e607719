// Preloaded into a measured process, which then leaves its peak memory, in kilobytes, in a file.
process.on("exit", () => {
  process
    .getBuiltinModule("node:fs")
    .appendFileSync(String(process.env.PEAK_FILE), `${process.resourceUsage().maxRSS}\n`);
});
