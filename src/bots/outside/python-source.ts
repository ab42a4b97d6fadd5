// What a Python file seems to be, judged from its text alone: none of it is run.

const STRING_OR_COMMENT =
  /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#.*/g;
const READS_INPUT = /(?<![\w.])(raw_)?input *\(|\bstdin\b|\bfileinput\b|\bopen\(0\b/;
const SETS_OUTPUT = /(^|[:;,=(])[ \t]*output[ \t]*(,[\w, ]*\)? *)?=(?!=)/m;
const KAGGLE_WORDS = /\blastOpponentAction\b|\bkaggle_environments\b/;
const TOP_FUNCTION = /^(?:def +(\w+) *\(([^)]*)|(\w+) *= *lambda\b([^:]*))/gm;

export interface PythonGuess {
  readonly kind: 'kaggle' | 'rpscontest' | 'exec';
  /** False where it could as well be a module that a bot imports. */
  readonly isSure: boolean;
}

function codeOf(source: string): string {
  return source.replace(/\r\n?/g, '\n').replace(STRING_OR_COMMENT, '');
}

/** The lines that run as the file loads: those outside any function or class. */
function topLevelOf(code: string): string {
  let bodyIndent = Infinity;
  const lines = code.split('\n').filter((line) => {
    const indent = line.search(/\S/);
    if (indent < 0 || indent > bodyIndent) return false;
    bodyIndent = /^\s*(def|class)\s/.test(line) ? indent : Infinity;
    return bodyIndent === Infinity;
  });
  return lines.join('\n');
}

function guessAgent(source: string, code: string): PythonGuess | undefined {
  const last = [...code.matchAll(TOP_FUNCTION)].at(-1) ?? [];
  const [name = '', parameters = ''] = last.slice(1).filter((part) => part !== undefined);
  const isAssigned = /^\w*agent\w* *=/im.test(code);
  const isSure =
    isAssigned || /agent/i.test(name) || /^\s*_?obs/i.test(parameters) || KAGGLE_WORDS.test(source);
  const required = parameters.split(',').filter((each) => /^\s*\w+\s*(:[^=]*)?$/.test(each));
  const hasCallable = isAssigned || (name !== '' && required.length <= 2);
  return hasCallable || (isSure && /^class /m.test(code)) ? { kind: 'kaggle', isSure } : undefined;
}

export function guessPythonKind(source: string): PythonGuess | undefined {
  const code = codeOf(source);
  const topLevel = topLevelOf(code);
  const agent = guessAgent(source, code);
  // A script for rpscontest.com has `input` as a value, so it can call no such function.
  if (READS_INPUT.test(code)) {
    const isBoth = agent?.isSure && KAGGLE_WORDS.test(source);
    return isBoth ? undefined : { kind: 'exec', isSure: true };
  }
  const setsOutput = SETS_OUTPUT.test(topLevel) || /\bglobal\b.*\boutput\b/.test(code);
  const isScript = setsOutput && (!agent?.isSure || /\binput\b/.test(topLevel));
  return isScript ? { kind: 'rpscontest', isSure: true } : agent;
}

/** The first part of each name that it imports. */
export function pythonImports(source: string): string[] {
  const statements = codeOf(source).matchAll(
    /(?:^|[;:])[ \t]*(?:from +(\w+)|import +([\w., ]+))/gm,
  );
  return [...statements].flatMap(([, from, list = '']) =>
    from ? [from] : list.split(',').flatMap((item) => /\w+/.exec(item) ?? []),
  );
}
