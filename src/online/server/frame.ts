import type { Duplex } from 'node:stream';

const FINAL_TEXT_FRAME = 0x81;

/**
 * A server's text frame (RFC 6455, section 5.2) in one buffer.
 * `ws` would frame a broadcast again for each recipient, and write it in two pieces.
 */
export function textFrame(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const lengthBytes = length < 126 ? 0 : length < 65_536 ? 2 : 8;
  const frame = Buffer.allocUnsafe(2 + lengthBytes + length);
  frame[0] = FINAL_TEXT_FRAME;
  frame[1] = lengthBytes === 0 ? length : lengthBytes === 2 ? 126 : 127;
  if (lengthBytes === 2) frame.writeUInt16BE(length, 2);
  if (lengthBytes === 8) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, 2 + lengthBytes);
  return frame;
}

const held: Duplex[] = [];

function releaseHeld(): void {
  for (const wire of held.splice(0)) wire.uncork();
}

/** System calls are most of a server's work, so all that one turn of the event loop has for a client goes in one. */
export function holdUntilTurnEnds(wire: Duplex): void {
  wire.cork();
  if (held.push(wire) === 1) setImmediate(releaseHeld);
}
