// A tunnel within loopback, run as: stand-in-tunnel.cjs PORT FOLDER. Its name is its port.
// It takes its orders from FOLDER/orders.json, and adds its process id to FOLDER/pids.
const { appendFileSync, readFileSync } = require('node:fs');
const { connect, createServer } = require('node:net');

const [target, folder] = process.argv.slice(2);
const { port = 0, refusal, banner = '' } = JSON.parse(readFileSync(`${folder}/orders.json`));
appendFileSync(`${folder}/pids`, `${process.pid}\n`);
if (refusal) {
  console.error(refusal);
  process.exit(3);
}

const server = createServer((near) => {
  const far = connect(target, '127.0.0.1');
  for (const socket of [near, far]) socket.on('error', () => [near.destroy(), far.destroy()]);
  near.pipe(far).pipe(near);
});
const announce = () =>
  console.log(`${banner}http://127.0.0.1:${server.address().port} -> http://localhost:${target}`);
server.listen(port, '127.0.0.1', announce);
// A new name within one run, as localhost.run gives. Sockets that are open stay so.
process.on('SIGUSR2', () => server.close().listen(0, '127.0.0.1', announce));
// A log of requests, as many tunnels keep.
process.on('SIGHUP', () => {
  for (let n = 0; n < 25; n++) console.log(`GET http://127.0.0.1:${server.address().port}/${n}`);
});
// It must end with janken even so.
process.on('SIGTERM', () => process.env.IS_STUBBORN || process.exit());
