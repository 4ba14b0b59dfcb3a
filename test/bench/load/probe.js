// Loaded into a measured process, to tell the benchmark what that process has used.
process.on('message', (wantsGarbageCollected) => {
  if (wantsGarbageCollected) globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, arrayBuffers } = process.memoryUsage();
  process.send({
    cpuMicroseconds: user + system,
    rssMb: rss / 2 ** 20,
    heldMb: (heapUsed + arrayBuffers) / 2 ** 20,
  });
});
process.on('disconnect', () => process.exit());
