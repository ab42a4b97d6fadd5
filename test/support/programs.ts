import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, test } from 'vitest';

export function findProgram(name) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/**
 * Tests that need an outside program: skipped by name where it is missing, and failed under CI
 * unless MAY_SKIP lists it.
 */
export function describeWith(program, title, body, found = findProgram(program)) {
  if (found) return describe(title, () => body(found));
  if (process.env.CI && !process.env.MAY_SKIP?.split(',').includes(program)) {
    return test(title, () => {
      throw new Error(`${program} is missing, and CI must have it`);
    });
  }
  process.stderr.write(`Skipped "${title}": ${program} is not installed.\n`);
  return test.skip(`${title} (${program} is not installed)`, () => {});
}
