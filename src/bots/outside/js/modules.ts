import { readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { decodeText } from '../../../text/decode.ts';

type Compiler = typeof import('./compiler.ts');

/** One file of a bot, as CommonJS. */
export interface BotModule {
  readonly path: string;
  readonly code: string;
  /** For each name that it imports, that module's place in the list. */
  readonly imports: Record<string, number>;
}

export function compileFile(path: string, format: 'module' | 'commonjs', folder: string): string {
  const file = join(folder, 'compiler.cjs');
  const { compile }: Compiler = createRequire(file)(file);
  return compile(decodeText(readFileSync(path)), path, format);
}

/** The file that a relative import names, where TypeScript lets its ending be wrong or missing. */
export function findImported(name: string, importer: string): string | undefined {
  if (!/^\.\.?\//.test(name)) return undefined;
  const path = resolve(dirname(importer), name);
  const endings = ['.ts', '.js', '/index.ts', '/index.js'];
  return [path, path.replace(/js$/, 'ts'), ...endings.map((ending) => path + ending)].find(
    (each) => {
      try {
        return statSync(each).isFile();
      } catch {
        return false;
      }
    },
  );
}

function commonJsOf(path: string, folder: string): string | undefined {
  try {
    if (!path.endsWith('.json')) return compileFile(path, 'commonjs', folder);
    return `module.exports = JSON.parse(${JSON.stringify(readFileSync(path, 'utf8'))})`;
  } catch {
    // The bot's own process will say what is wrong.
    return undefined;
  }
}

/** A bot's file and those that it imports. If self-contained, it needs nothing else. */
export function modulesOf(
  entry: string,
  folder: string,
): { modules: BotModule[]; isSelfContained: boolean } {
  const paths = [realpathSync(entry)];
  const modules: BotModule[] = [];
  let isSelfContained = true;
  for (const path of paths) {
    const code = commonJsOf(path, folder);
    const imports: [string, number][] = [];
    for (const [, , name = ''] of code?.matchAll(/\brequire\((['"])([^'"\n]*)\1/g) ?? []) {
      const found = findImported(name, path);
      if (found && !paths.includes(found)) paths.push(found);
      if (found) imports.push([name, paths.indexOf(found)]);
      else isSelfContained = false;
    }
    // Nothing in a realm is ever done later.
    isSelfContained &&= code !== undefined && !/\basync\b/.test(code);
    modules.push({ path, code: code ?? '', imports: Object.fromEntries(imports) });
  }
  return { modules, isSelfContained };
}
