import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ALONE, startCaddy } from '../support/caddy.ts';
import { eventually, jankenJson, ROOT } from '../support/janken.ts';
import { freshCode, host, serve } from '../support/online.ts';
import { describeWith } from '../support/programs.ts';

describeWith('caddy', 'behind caddy', (program) => {
  test('the examples give an https link, a limit each, and no code in a log', async () => {
    const spare = await serve();
    spare.child.kill();
    await spare.ended;
    const site = new URL(spare.url).host;
    const example = (name) =>
      readFileSync(join(ROOT, 'examples', name), 'utf8').replaceAll('games.example.org', site);
    const [, flags] = /^ExecStart=.* serve (.*)/m.exec(example('janken.service'));
    const server = await serve(flags.split(' '));
    const caddyfile = example('Caddyfile')
      .replace(/^\{$/m, `{\n${ALONE}`)
      .replace(
        'reverse_proxy 127.0.0.1:7447',
        `bind 127.0.0.1\nreverse_proxy ${new URL(server.url).host}`,
      );
    const caddy = await startCaddy([program], caddyfile);
    const ca = readFileSync(caddy.authority);
    async function statusOf(url, localAddress, headers = {}) {
      const [response] = await once(get(url, { ca, localAddress, headers }), 'response');
      return response.resume().statusCode;
    }
    await eventually(async () => expect(await statusOf(`https://${site}/health`)).toBe(200));

    const env = { NODE_EXTRA_CA_CERTS: caddy.authority };
    const ann = await host(['--server', `https://${site}`, '--bot', 'rock'], { env });
    expect(ann.link).toContain(`https://${site}/`);
    const forged = { 'x-forwarded-for': '127.0.0.1' };
    for (let guess = 0; guess < 160; guess++)
      await statusOf(`https://${site}/${freshCode()}/info`, '127.0.0.9', forged);
    expect(await statusOf(`${ann.link}/info`, '127.0.0.9')).toBe(429);
    expect(await jankenJson(['join', ann.link, '--bot', 'paper'], { env })).toMatchObject([
      { winner: 2 },
    ]);

    server.child.kill();
    await server.ended;
    expect(await statusOf(`${ann.link}/info`)).toBe(502);
    caddy.child.kill();
    expect((await caddy.ended).stderr).not.toContain(new URL(ann.link).pathname);
  });
});
