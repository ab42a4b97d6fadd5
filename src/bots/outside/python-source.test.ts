import fc from 'fast-check';
import { expect, test } from 'vitest';
import { guessPythonKind, pythonImports } from './python-source.ts';

const SOURCES = [
  ['kaggle', 'def agent(o, c):\n    return 1'],
  ['kaggle', 'def play(observation):\n    output = 1\n    return output'],
  ['kaggle', 'def f(o, c):\n    return o["lastOpponentAction"]'],
  ['kaggle', 'class Bot:\n    def __call__(self, o, c): return 0\nmy_agent = Bot()'],
  ['kaggle', 'agent = lambda: 0'],
  ['kaggle', 'output = None\ndef agent(obs, conf):\n    return 0'],
  ['kaggle', 'def agent(\n    obs: dict,\n    conf: dict,\n) -> int:\n    return model.input(obs)'],
  ['rpscontest', 'output = "R"'],
  ['rpscontest', 'if input == "": output = "R"\nelse:\n\toutput = input'],
  ['rpscontest', 'def agent(last):\n    return last or "R"\noutput = agent(input)'],
  ['rpscontest', 'def main():\n    global output\n    output = "R"\nmain()'],
  ['rpscontest', 'last, output = input, "R"'],
  ['exec', 'import sys\nfor line in sys.stdin:\n    output = "rock"\n    print(output)'],
  ['exec', 'def main():\n    setup = input()\nmain()'],
  [undefined, 'WEIGHTS = [1, 2]'],
  [undefined, 'def blend(a, b, c):\n    return a'],
  [undefined, 'def agent(obs):\n    return obs.lastOpponentAction\nprint(input())'],
];

test.each(SOURCES)('%s: %j', (kind, source) => {
  expect(guessPythonKind(source)?.kind).toBe(kind);
});

test('comments, docstrings and line endings change no guess', () => {
  const remark = fc.constantFrom('output = "R"', 'input()', 'def agent(obs): sys.stdin', "it's");
  const dress = fc.constantFrom(
    (text) => `# ${text}`,
    (text) => `"""\n${text}\n"""`,
  );
  const property = fc.property(
    fc.constantFrom(...SOURCES),
    remark,
    dress,
    fc.constantFrom('\n', '\r\n', '\r'),
    ([kind, source], text, dressed, ending) => {
      const dressedUp = [dressed(text), source, dressed(text)].join('\n').replaceAll('\n', ending);
      expect(guessPythonKind(dressedUp)?.kind).toBe(kind);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('imports are found in every form', () => {
  const source =
    'import a, b.c as d\nfrom e.f import g\nif x: import h  # import i\n  import j; import k';
  expect(pythonImports(source)).toEqual(['a', 'b', 'e', 'h', 'j', 'k']);
});
