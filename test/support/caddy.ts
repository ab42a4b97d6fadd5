import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { eventually, launch, scratch } from './janken.ts';

/** Its own authority instead of a public one, no admin port, and no change to the system. */
export const ALONE = [
  'admin off',
  'local_certs',
  'skip_install_trust',
  'auto_https disable_redirects',
].join('\n');

/** `command` is caddy, perhaps after words that say where to run it. Its issuer is `authority`. */
export async function startCaddy([program, ...words], caddyfile, siteCount = 1) {
  const folder = scratch();
  writeFileSync(join(folder, 'Caddyfile'), caddyfile);
  const env = { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const caddy = launch(program, [...words, 'run'], { cwd: folder, env });
  const authority = join(folder, 'caddy/pki/authorities/local/root.crt');
  await eventually(() => {
    expect(caddy.stderr.match(/certificate obtained/g) ?? [], caddy.stderr).toHaveLength(siteCount);
    expect(existsSync(authority)).toBe(true);
  });
  return Object.assign(caddy, { authority });
}
