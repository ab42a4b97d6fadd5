// Preloaded into janken, so that it can believe in a provider without ever reaching one.
// Each TLS connection is noted in FOLDER/visited, and goes in the clear to janken's own port.
const { appendFileSync, readFileSync } = require('node:fs');
const net = require('node:net');
const tls = require('node:tls');

const folder = process.env.STAND_IN_FOLDER;
tls.connect = ({ host }) => {
  appendFileSync(`${folder}/visited`, `${host}\n`);
  const [, port] = /127\.0\.0\.1:(\d+)/.exec(readFileSync(`${folder}/ran`, 'utf8'));
  return net.connect(port, '127.0.0.1');
};
