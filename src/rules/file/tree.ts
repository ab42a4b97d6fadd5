import { Composer, isAlias, isMap, isScalar, isSeq, Lexer, LineCounter, Parser } from 'yaml';
import { formatCount } from '../../text/numbers.ts';
import { printable, quote } from '../../text/quoting.ts';
import { refuse } from './problems.ts';

const MAX_NESTING = 16;
const MAX_TOKENS = 1_200_000;

/** YAML or JSON with every value as text, and the line it stood on. */
export type Tree =
  | { kind: 'text'; line: number; text: string }
  | { kind: 'list'; line: number; items: Tree[] }
  | { kind: 'map'; line: number; entries: TreeEntry[] };

export interface TreeEntry {
  key: string;
  line: number;
  value: Tree;
}

function nesting({ stack }: Parser): number {
  return stack.filter(({ type }) => /^(block-(map|seq)|flow-collection)$/.test(type)).length;
}

export function parseTree(text: string): Tree {
  const lines = new LineCounter();
  const lineAt = (offset: number): number => Math.max(1, lines.linePos(offset).line);

  // Token by token, so that a file past a limit is refused before it is built.
  function* tokens(): ReturnType<Parser['next']> {
    const parser = new Parser(lines.addNewLine);
    let count = 0;
    lines.addNewLine(0);
    for (const lexeme of new Lexer().lex(text)) {
      yield* parser.next(lexeme);
      if (parser.stack.length > MAX_NESTING + 1 && nesting(parser) > MAX_NESTING) {
        refuse(
          lineAt(parser.offset),
          `this is nested more than ${MAX_NESTING} deep. A rule file needs only a few.`,
        );
      }
      if (++count > MAX_TOKENS) {
        refuse(
          lineAt(parser.offset),
          `there are more than ${formatCount(MAX_TOKENS)} items, more than any rules need.`,
        );
      }
    }
    yield* parser.end();
  }

  // The failsafe schema keeps hands such as "no", "null" and "1" as text.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
  let root: unknown = null;
  for (const document of composer.compose(tokens(), true, text.length)) {
    const [error] = document.errors;
    if (error) {
      const cause = printable(error.message.slice(0, 160));
      refuse(
        lineAt(error.pos[0]),
        `this is not valid YAML or JSON (${cause}). Check its brackets, quotes and indents.`,
      );
    }
    if (isScalar(document.contents) && document.contents.value === '') continue;
    if (root !== null)
      refuse(lineAt(document.range[0]), 'a second document starts here. Keep one rule set a file.');
    root = document.contents;
  }

  // An alias shares its anchor's tree, so repeating one costs nothing.
  const anchors = new Map<string, Tree>();
  function convert(node: unknown, parentLine: number): Tree {
    const start = (node as { range?: number[] } | null)?.range?.[0];
    const line = start === undefined ? parentLine : lineAt(start);
    if (isAlias(node)) {
      return (
        anchors.get(node.source) ??
        refuse(line, `${quote(`*${node.source}`)} names no anchor. Put it in quotes.`)
      );
    }
    let tree: Tree = { kind: 'text', line, text: isScalar(node) ? String(node.value ?? '') : '' };
    if (isSeq(node))
      tree = { kind: 'list', line, items: node.items.map((item) => convert(item, line)) };
    if (isMap(node)) {
      const entries = node.items.map((pair) => {
        const key = convert(pair.key, line);
        if (key.kind !== 'text') refuse(key.line, 'a key must be a plain word.');
        return { key: key.text, line: key.line, value: convert(pair.value, key.line) };
      });
      tree = { kind: 'map', line, entries };
    }
    const anchor = (node as { anchor?: string } | null)?.anchor;
    if (anchor) anchors.set(anchor, tree);
    return tree;
  }
  return convert(root, 1);
}
