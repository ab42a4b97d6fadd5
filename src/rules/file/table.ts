// Rules as a spreadsheet or a Markdown table holds them.

import { parse } from 'csv-parse/sync';
import { itemAt } from '../../common/lists.ts';
import { quote } from '../../text/quoting.ts';
import { fold, foldLoosely, tidy } from '../../text/words.ts';
import { MAX_HANDS } from '../rules.ts';
import { checkHands, checkRuleCount, type Located, type RuleDraft } from './check.ts';
import { HandFinder } from './hand-finder.ts';
import { meaningOf, resultNamed } from './lexicon.ts';
import { RulesError, refuse } from './problems.ts';
import { type Reading, readEach, readingOf } from './reading.ts';
import { checkHeading } from './title.ts';
import { sentencesOf, tokensOf } from './tokens.ts';
import { readWithGuessedHands } from './worksheet.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_TITLE_ROWS = 20;
const BLANK = /^([-–—x×/\\.]?|n\/a)$/i;
const SCORE = /^[-+−–]? ?\d+([.,]0+)?$/;
const FORM =
  'A matrix has the hands along the top and down the side, and win, lose or draw in each cell.';

interface Row {
  readonly cells: readonly string[];
  readonly line: number;
}

function rowsOf(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  function take(record: string[], { lines }: { lines: number }): null {
    const cells = record.map((cell) => tidy(cell.replace(/[*`]/g, '')));
    if (cells.length > 2 * MAX_HANDS)
      refuse(lines, `there are more than ${MAX_HANDS} hands, which is the limit.`);
    const isRuler = cells.every((cell) => /^(:?-+:?)?$/.test(cell));
    if (!isRuler) checkRuleCount(rows.push({ cells, line: lines }), lines);
    return null;
  }
  try {
    parse(text, {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      on_record: take,
    });
  } catch (error) {
    if (error instanceof RulesError) throw error;
    refuse(Object(error).lines, 'a quote is opened and never closed. Close it, or remove it.');
  }
  // A table may start some columns in, and end in empty ones.
  const wide = rows.filter(({ cells }) => cells.filter(Boolean).length > 1);
  const margin = wide.reduce(
    (least, { cells }) => Math.min(least, cells.findIndex(Boolean)),
    Infinity,
  );
  return rows.map(({ cells, line }) => ({
    cells: cells.slice(margin, cells.findLastIndex(Boolean) + 1),
    line,
  }));
}

/** The row's points less the column's, or undefined for a cell that says nothing. */
function scoreIn(cell: string, row: Located, column: string): number | undefined {
  const key = foldLoosely(cell);
  const isDiagonal = fold(row.text) === fold(column);
  if (cell === '' || cell === '-' || (isDiagonal && BLANK.test(cell))) return undefined;
  if (SCORE.test(key)) return Number(key.replace(/[−–]/, '-').replace(/ |[.,]0+/g, ''));
  if (fold(cell) === fold(row.text)) return Number(!isDiagonal);
  if (fold(cell) === fold(column)) return -1;
  const result = resultNamed(key);
  if (result) return { wins: 1, loses: -1, ties: 0 }[result];
  const hint = 'Write win, lose or draw, W, L or D, or its points with a sign.';
  return refuse(
    row.line,
    `${quote(cell)} is no result for ${quote(row.text)} against ${quote(column)}. ${hint}`,
  );
}

function withTicksAsDigits({ cells: [hand = '', ...cells], line }: Row): Row {
  const digits = cells.map((cell) =>
    cell.replace(/^(yes|true|[✓✔])$/i, '1').replace(/^(no|false|[✗✘])$/i, '0'),
  );
  return { cells: [hand, ...digits], line };
}

function readMatrix(name: Located, header: Row, body: readonly Row[]): Reading {
  checkHeading({ text: header.cells[0] ?? '', line: header.line });
  const hands = header.cells.slice(1).map((text) => ({ text, line: header.line }));
  const finder = new HandFinder(checkHands(hands));
  // A note under the table fills one cell.
  const rows = body
    .map(withTicksAsDigits)
    .filter(({ cells }) => cells.filter(Boolean).length > 1 || finder.has(cells[0] ?? ''));
  const rules = readEach(rows, ({ cells: [hand = '', ...cells], line }) => {
    if (cells.length > hands.length)
      refuse(line, `this row has more cells than there are hands. ${FORM}`);
    return cells.flatMap((cell, at) => {
      const other = itemAt(hands, at).text;
      const score = scoreIn(cell, { text: hand, line }, other);
      if (score === undefined) return [];
      const [winner, loser] = score < 0 ? [other, hand] : [hand, other];
      const points = /\d/.test(cell) && !finder.has(cell) ? Math.abs(score) : undefined;
      return [{ winner, loser, isTie: score === 0, points: points || undefined, line }];
    });
  });
  const isOnesAndZeros = rows.every(({ cells }) =>
    cells.slice(1).every((cell) => /^[01x-]?$/i.test(cell)),
  );
  const endLine = rows.at(-1)?.line;
  return readingOf({ name, hands, rules: isOnesAndZeros ? zerosAsLosses(rules) : rules, endLine });
}

/** With no sign for a loss, a 0 is one where the other hand has a 1. */
function zerosAsLosses(rules: readonly RuleDraft[]): RuleDraft[] {
  const pair = (first: string, second: string): string => `${fold(first)}\n${fold(second)}`;
  const wins = new Set(rules.flatMap((rule) => (rule.isTie ? [] : pair(rule.winner, rule.loser))));
  return rules
    .filter(({ isTie, winner, loser }) => !(isTie && wins.has(pair(loser, winner))))
    .map((rule) => ({ ...rule, isGuess: true }));
}

function namesVerbs(header: Row | undefined): boolean {
  const [, ...titles] = header?.cells.map(foldLoosely) ?? [];
  const isVerb = (title: string): boolean =>
    /^(tie|draw)s?$/.test(title) || meaningOf(title.split(' '))?.isGuess === false;
  return titles.length > 0 && titles.every(isVerb);
}

/** A row for each rule: "winner, verb, loser", or a hand under titles such as "Beats" and "Loses to". */
function readList(name: Located, rows: readonly Row[]): Reading {
  const titles = rows[0]?.cells.map(foldLoosely) ?? [];
  const [winner, loser, points] = [
    /^(winner|vencedor|ganador|gagnant|gewinner|sieger|勝者)$/,
    /^(loser|perdedor|perdant|verlierer|敗者)$/,
    /^(points|pontos|puntos|punkte|点)$/,
  ].map((title) => titles.findIndex((each) => title.test(each)));
  const hasVerbsAbove = namesVerbs(rows[0]);
  const hasRoles = winner !== -1 && loser !== -1;
  function sentencesIn({ cells }: Row): string[] {
    const [first, second, worth] = [winner, loser, points].map((at = -1) => cells[at]);
    if (hasRoles)
      return [
        `${first} ${cells[titles.indexOf('verb')] || 'beats'} ${second}${worth ? ` (${worth})` : ''}`,
      ];
    if (!hasVerbsAbove) return [cells.map((cell, at) => (at === 3 ? `(${cell})` : cell)).join(' ')];
    const verbAt = (at: number): string =>
      (titles[at] ?? '').replace(/^(tie|draw)s?$/, 'ties with');
    return cells.flatMap((cell, at) =>
      at === 0 || BLANK.test(cell) ? [] : [`${cells[0]} ${verbAt(at)} ${cell}`],
    );
  }
  const sentences = rows
    .slice(hasRoles || hasVerbsAbove ? 1 : 0)
    .flatMap((row) =>
      sentencesIn(row).flatMap((text) =>
        sentencesOf(tokensOf({ text, line: row.line }, new HandFinder())),
      ),
    );
  return readWithGuessedHands(name, sentences);
}

function holdsResults({ cells }: Row): boolean {
  const isResult = (cell: string): boolean =>
    SCORE.test(cell) || resultNamed(foldLoosely(cell)) !== undefined;
  return cells.length > 2 && cells.slice(1).every((cell) => BLANK.test(cell) || isResult(cell));
}

/** The first row that names the hands of the rows below it, or else the last above the results. */
function headerIn(rows: readonly Row[]): number {
  const first = rows.slice(0, MOST_TITLE_ROWS);
  const named = first.findIndex(({ cells }, at) => {
    const top = new Set(cells.map(fold));
    const side = rows.slice(at + 1, at + 3).map((row) => fold(row.cells[0] ?? ''));
    return side.length === 2 && side.every((hand) => hand !== '' && top.has(hand));
  });
  return named >= 0 ? named : Math.max(-1, first.findIndex(holdsResults) - 1);
}

/** The delimiter that most lines hold, if any. */
function delimiterOf(text: string): string | undefined {
  const lines = text.trim().split('\n', 50).slice(-5);
  const counts = DELIMITERS.map((mark) => lines.filter((line) => line.includes(mark)).length);
  return Math.max(...counts) > 0 ? DELIMITERS[counts.lastIndexOf(Math.max(...counts))] : undefined;
}

export function isMarkdownTable(text: string): boolean {
  return /^ *\|? *:?-+:? *\|[-:| ]*$/m.test(text);
}

/** Undefined where it is no table, or is not `declared` one and holds no matrix. */
export function readTable(
  text: string,
  fallbackName: string,
  isDeclared: boolean,
): Reading | undefined {
  const delimiter = isMarkdownTable(text) ? '|' : delimiterOf(text);
  const resultsRow = /[,;\t|] *(-?\d+|[wld]|win|lose|draw|tie) *[,;\t|] *[-+]?\w+ *([,;\t|]|$)/im;
  if (!delimiter || !(isDeclared || resultsRow.test(text.slice(0, 4000)))) return undefined;
  const rows = rowsOf(text.replace(/^sep=.$/im, ''), delimiter);
  const wide = rows.filter(({ cells }) => cells.length > 1);
  const start = namesVerbs(wide[0]) ? -1 : headerIn(rows);
  const [header, body] = [rows[start], rows.slice(start + 1)];
  const title = start > 0 && rows[0]?.cells.filter(Boolean).join(', ').replace(/^#+ /, '');
  const name = { text: title ? title.slice(0, 100) : fallbackName };
  if (header) {
    if (title) checkHeading({ text: title, line: rows[0]?.line });
    // Some programs leave out the top left cell.
    const lacksCorner = body.some(
      ({ cells }) =>
        cells.length === header.cells.length + 1 &&
        fold(cells[0] ?? '') === fold(header.cells[0] ?? ''),
    );
    return readMatrix(
      name,
      lacksCorner ? { ...header, cells: ['', ...header.cells] } : header,
      body,
    );
  }
  return isDeclared && wide.length > 1 ? readList(name, wide) : undefined;
}
