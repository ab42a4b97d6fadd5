import { freePort } from './free-port.ts';
import { launch, scratch } from './janken.ts';
import { findProgram } from './programs.ts';

/** A Redis of this test's own, which saves nothing unless it is told to. */
export async function startRedis(...flags) {
  const [port, folder] = [String(await freePort()), scratch()];
  const args = ['--bind', '127.0.0.1', '--port', port, '--save', '', '--dir', folder, ...flags];
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    async start() {
      redis.process = launch(findProgram('redis-server'), args);
      await redis.process.sees(/Ready to accept/);
    },
    signal: (name) => redis.process.child.kill(name),
    kill: () => redis.signal('SIGKILL') && redis.process.ended,
    ask: async (...command) =>
      (await launch(findProgram('redis-cli'), ['-p', port, ...command]).ended).stdout.trim(),
    roomKeys: async () => (await redis.ask('keys', 'janken:[rm]*')).split('\n').filter(Boolean),
  };
  await redis.start();
  return redis;
}
