import { expect, test } from 'vitest';
import { Sender } from 'ws';
import { textFrame } from './frame.ts';

test.each([0, 125, 126, 65_535, 65_536])(
  'a frame of %i bytes is the one that ws would make',
  (length) => {
    const text = 'é'.repeat(length >> 1) + 'x'.repeat(length & 1);
    expect(
      textFrame(text).equals(
        Buffer.concat(Sender.frame(Buffer.from(text), { fin: true, opcode: 1 })),
      ),
    ).toBe(true);
  },
);
