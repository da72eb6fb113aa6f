// Loaded into a server that a test or the benchmark starts. It ends with its parent, says what it has used,
// and moves its clock on when it is sent a number.
process.on('disconnect', () => process.exit(1));
process.on('message', (question) => {
  if (typeof question === 'number') {
    const { now } = Date;
    Date.now = () => now() + question;
  }
  if (question === 'collected') globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  process.send({ cpuSeconds: (user + system) / 1e6, rss, heapUsed, peakRss: process.resourceUsage().maxRSS * 1024 });
});
process.channel?.unref();
