import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { scratch } from './janken.ts';

/** The files of a self-signed certificate for 127.0.0.1. */
export function makeCertificate(openssl) {
  const [key, cert] = ['key', 'cert'].map((name) => join(scratch(), name));
  const making =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=janken -addext subjectAltName=IP:127.0.0.1';
  execFileSync(openssl, [...making.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
  return { key, cert };
}
