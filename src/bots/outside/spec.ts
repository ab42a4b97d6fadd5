import { accessSync, constants, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { JankenError } from '../../common/errors.ts';
import { findBuiltInRules } from '../../rules/built-in.ts';
import { hasPoints, type Rules, rulesToJson } from '../../rules/rules.ts';
import { cannotRead } from '../../system/files.ts';
import type { Program } from '../../system/process-group.ts';
import { listWords } from '../../text/words.ts';
import { type NamedBot, parseBot, splitLabel } from '../spec.ts';
import { type OutsideOptions, OutsideStrategy } from './strategy.ts';

const CONTEST_RULES = { kaggle: ['classic', 'rpsls'], rpscontest: ['classic'] };

function existingFile(path: string): string {
  try {
    if (statSync(path).isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
    accessSync(path, constants.R_OK);
    return resolve(path);
  } catch (error) {
    throw cannotRead(path, error);
  }
}

function victoriesOf(rules: Rules | undefined): string {
  const lists = rules ? Object.entries(rulesToJson(rules).beats) : [];
  return JSON.stringify(lists.map(([hand, beaten]) => [hand, beaten.sort()]).sort());
}

function programFor(
  form: string,
  argument: string,
  rules: Rules,
  folder: string,
): (seed: number) => Program {
  if (argument === '')
    throw new JankenError(`${form}: needs ${form === 'exec' ? 'a command' : 'a file'} after it.`);
  if (form === 'exec') return () => ({ file: argument, args: [], shell: true });
  const path = existingFile(argument);
  if (form === 'js')
    return () => ({ file: process.execPath, args: [join(folder, 'js-host.js'), path] });

  const known = CONTEST_RULES[form === 'kaggle' ? form : 'rpscontest'];
  const isKnown = known.some((name) => victoriesOf(findBuiltInRules(name)) === victoriesOf(rules));
  if (!isKnown || hasPoints(rules)) {
    const why = isKnown ? ', since it takes every win to be worth 1' : '';
    throw new JankenError(
      `A ${form}: bot cannot play ${rules.name}${why}. Use --rules ${listWords(known, 'or')}.`,
    );
  }
  const file = process.env.JANKEN_PYTHON || (process.platform === 'win32' ? 'python' : 'python3');
  return (seed) => ({
    file,
    args: ['-B', join(folder, 'python', 'adapter.py'), form, path],
    env: { PYTHONHASHSEED: `${seed}` },
  });
}

/** Any bot at all: a built-in one, or one that runs as a program of its own. */
export function parseAnyBot(rules: Rules, typed: string, options: OutsideOptions): NamedBot {
  const { name, spec } = splitLabel(typed);
  const [, form, argument = ''] = /^(exec|js|kaggle|rpscontest):(.*)$/is.exec(spec) ?? [];
  if (form === undefined) return parseBot(rules, typed);
  const program = programFor(form.toLowerCase(), argument.trim(), rules, options.folder);
  return {
    name,
    spec,
    isOutside: true,
    bot: (setup) => new OutsideStrategy(program, setup, options),
  };
}

/** The bot again, in a worker. The label keeps a hand with "=" from being read as one. */
export function botOfSpec(rules: Rules, spec: string, options: OutsideOptions): NamedBot {
  return parseAnyBot(rules, `bot=${spec}`, options);
}
