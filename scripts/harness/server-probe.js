// Loaded into a server that a test or the benchmark starts. It ends with its parent, says what it has used,
// and moves its clocks when it is asked to.
function shift(clock, ms) {
  const { now } = clock;
  clock.now = () => now.call(clock) + ms;
}

process.on('disconnect', () => process.exit(1));
process.on('message', ({ wallMs, steadyMs, isCollected }) => {
  if (wallMs) shift(Date, wallMs);
  if (steadyMs) shift(performance, steadyMs);
  if (isCollected) globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  process.send({ cpuSeconds: (user + system) / 1e6, rss, heapUsed, peakRss: process.resourceUsage().maxRSS * 1024 });
});
process.channel?.unref();
