import { encode } from 'uqr';
import type { Screen } from './screen.ts';

const QUIET_MODULES = 2;

/** A QR code two modules to a character, where the screen has the characters and the room. */
export function showQr(screen: Screen, text: string): void {
  const { data, size } = encode(text, { ecc: 'L', border: QUIET_MODULES });
  const { live, unicode, paint } = screen.capabilities;
  if (live && !unicode) {
    const light = paint.isColorSupported ? paint.bgWhiteBright('  ') : '##';
    if (size * 2 > screen.columns) return;
    for (const row of data)
      screen.verbatim(row.map((isDark) => (isDark ? paint.bgBlack('  ') : light)).join(''));
    return;
  }
  if (size > screen.columns) return;
  for (let y = 0; y < size; y += 2) {
    // The ink is the light modules, which is right on a dark terminal even without colour.
    const row = data[y]
      ?.map((isDark, x) => '█▄▀ '[Number(isDark) + 2 * Number(data[y + 1]?.[x] ?? false)])
      .join('');
    screen.verbatim(paint.bgBlack(paint.whiteBright(row)));
  }
}
