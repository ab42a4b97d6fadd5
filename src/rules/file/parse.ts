import { decodeText } from '../../text/decode.ts';
import { printable } from '../../text/quoting.ts';
import type { Rules } from '../rules.ts';
import { RulesError, refuse } from './problems.ts';
import { parseStructured } from './structured.ts';
import { parseWorksheet } from './worksheet.ts';

export const MAX_RULE_FILE_BYTES = 4 * 1024 * 1024;

const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g;
const MARKDOWN_FENCE = /^```\w*$/gm;
const STRUCTURED_LINE = /^[ \t]*(\{|circle[ \t]*:|hands[ \t]*:[ \t]*(\[|$))/im;

/**
 * Reads a rule file's contents: YAML, JSON or plain sentences.
 * `file` names it in errors, and names the rules if they have no name of their own.
 */
export function parseRules(
  contents: string | Uint8Array,
  file = 'custom',
  onWarning?: (warning: string) => void,
): Rules {
  try {
    if (contents.length > MAX_RULE_FILE_BYTES)
      refuse(undefined, 'it is larger than the limit of 4 MB for a rule file.');
    const decoded = typeof contents === 'string' ? contents : decodeText(contents);
    if (decoded.includes('\0'))
      refuse(undefined, 'it is not a text file. Save it as plain text, in UTF-8.');
    // DOS tools end a file with Ctrl-Z.
    const text = decoded
      .replace(INVISIBLE, '')
      .replace(/\r\n?/g, '\n')
      .replace(MARKDOWN_FENCE, '')
      .replaceAll('\u00a0', ' ')
      .replaceAll('\x1a', '');
    const baseName = file.split(/[\\/]/).at(-1) ?? '';
    const name =
      printable(baseName.replace(/\.[^.]*$/, ''))
        .slice(0, 100)
        .trim() || 'custom';
    const isStructured = /\.(ya?ml|json)$/i.test(file) || STRUCTURED_LINE.test(text);
    if (isStructured) return parseStructured(text, name);
    return parseWorksheet(text, name, (problem) =>
      onWarning?.(new RulesError([problem], file).message),
    );
  } catch (error) {
    throw error instanceof RulesError ? new RulesError(error.problems, file) : error;
  }
}
