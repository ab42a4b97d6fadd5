// A bundle of its own, since it is large and only a JavaScript or TypeScript bot needs it.
import { type Transform, transform } from 'sucrase';

/** Drops the types, and leaves each statement on its line. */
export function compile(source: string, path: string, format: 'module' | 'commonjs'): string {
  const transforms: Transform[] = /\.m?ts$/i.test(path) ? ['typescript'] : [];
  if (format === 'commonjs') transforms.push('imports');
  return transform(source, { transforms, disableESTransforms: true }).code;
}
