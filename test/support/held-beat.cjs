// Preloaded into janken. Its first pause lasts until a key comes, so that the key surely lands in the beat.
const { setTimeout: wait } = globalThis;

globalThis.setTimeout = (action) => {
  globalThis.setTimeout = wait;
  process.stdin.once('data', () => wait(action));
};
