// Preloaded into janken. Its short waits end at once, and only they move its clock, so a busy machine changes nothing.
const { setTimeout: wait } = globalThis;
const started = Date.now();
let now = started;

Date.now = () => now;
globalThis.setTimeout = (action, milliseconds, ...args) => {
  const isNodesOwn = new Error().stack.split('\n')[2].includes('node:');
  if (isNodesOwn || milliseconds > 2000) return wait(action, milliseconds, ...args);
  const due = now + milliseconds;
  return wait(() => {
    now = Math.max(now, due);
    action(...args);
  });
};
if (process.env.TELL_TIME) process.on('exit', () => console.error(`${now - started} ms passed`));
