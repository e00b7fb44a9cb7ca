// Loaded into a process that a benchmark measures. It tells the parent what the process has used.
process.on("message", (question) => {
  if (question === "memory") globalThis.gc();
  const { user, system } = process.cpuUsage();
  process.send({ cpuMs: (user + system) / 1000, ...(question === "memory" && process.memoryUsage()) });
});
process.on("disconnect", () => process.exit());
