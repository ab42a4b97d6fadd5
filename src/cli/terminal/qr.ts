import { encode } from 'uqr';
import type { Screen } from './screen.ts';

/** The margin that the QR standard asks for. */
const QUIET_MODULES = 4;

/** The code that fits so many modules across, if any does. */
function modulesWithin(link: string, width: number): boolean[][] | undefined {
  // Capitals pack tighter, and read the same where the path is only a room's code.
  const mayBeCapitals = link.split('/').length === 4;
  return (mayBeCapitals ? [link, link.toUpperCase()] : [link])
    .map((text) => encode(text, { ecc: 'L', border: QUIET_MODULES }).data)
    .find((rows) => rows.length <= width);
}

/** A QR code two modules to a character, where the screen has the characters and the room. */
export function showQr(screen: Screen, link: string): void {
  const { live, unicode, paint } = screen.capabilities;
  if (live && !unicode) {
    const light = paint.isColorSupported ? paint.bgWhiteBright('  ') : '##';
    for (const row of modulesWithin(link, screen.columns / 2) ?? [])
      screen.verbatim(row.map((isDark) => (isDark ? paint.bgBlack('  ') : light)).join(''));
    return;
  }
  const data = modulesWithin(link, screen.columns) ?? [];
  for (let y = 0; y < data.length; y += 2) {
    // The ink is the light modules, which is right on a dark terminal even without colour.
    const row = data[y]
      ?.map((isDark, x) => '█▄▀ '[Number(isDark) + 2 * Number(data[y + 1]?.[x] ?? false)])
      .join('');
    screen.verbatim(paint.bgBlack(paint.whiteBright(row)));
  }
}
