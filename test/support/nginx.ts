import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from './free-port.ts';
import { eventually, launch, ROOT, scratch } from './janken.ts';

const TEMPORARY = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** Runs the example's configuration before two servers. */
export async function behindNginx(nginx, [first, second], edit = (site) => site) {
  const [folder, url] = [scratch(), `http://127.0.0.1:${await freePort()}/`];
  const site = readFileSync(join(ROOT, 'examples/nginx.conf'), 'utf8')
    .replace('127.0.0.1:7447', new URL(first.url).host)
    .replace('127.0.0.1:7448', new URL(second.url).host)
    .replace('listen 80', `listen ${new URL(url).host}`);
  const paths = TEMPORARY.map((kind) => `${kind}_temp_path ${kind};`).join(' ');
  writeFileSync(
    join(folder, 'conf'),
    `daemon off; master_process off; pid pid; error_log stderr; events {} http { ${paths}\n${edit(site)} }`,
  );
  const proxy = launch(nginx, ['-p', folder, '-c', 'conf', '-e', 'stderr']);
  await eventually(() => fetch(`${url}health`));
  return Object.assign(proxy, { url });
}
