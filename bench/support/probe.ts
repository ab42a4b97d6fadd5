/** Lets the parent process ask this one what it has used. */
export function answerProbes(port: number): void {
  process.on('message', (request) => {
    if (request === 'collect') globalThis.gc?.();
    const { user, system } = process.cpuUsage();
    const { rss, heapUsed } = process.memoryUsage();
    process.send?.({
      cpu: user + system,
      rss,
      heapUsed,
      peak: process.resourceUsage().maxRSS * 1024,
    });
  });
  process.on('disconnect', () => process.exit());
  process.send?.({ port });
}
