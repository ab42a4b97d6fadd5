import { JankenError } from '../common/errors.ts';
import { readLimited } from '../system/files.ts';
import { decodeText } from '../text/decode.ts';
import { printable } from '../text/quoting.ts';

const MAX_LIST_BYTES = 1024 * 1024;

/** Reads one bot a line. A capitalised first line of plain words that names no bot is a title. */
export function readBotList<Bot>(path: string, parse: (typed: string) => Bot): Bot[] {
  const bytes = readLimited(path, MAX_LIST_BYTES);
  if (bytes.length > MAX_LIST_BYTES)
    throw new JankenError(
      `${printable(path)} is larger than the limit of 1 MB for a list of bots.`,
    );
  const lines = decodeText(bytes)
    .split(/\r\n?|\n/)
    // In a command, a # is the shell's business.
    .map((text, index) => ({
      line: index + 1,
      text: (/^[^#]*exec:/i.test(text) ? text : text.replace(/(^|\s)#.*/, '')).trim(),
    }))
    .filter(({ text }) => text !== '' && !text.startsWith('```'));
  const bots = lines.flatMap(({ line, text }, place) => {
    try {
      return [parse(text.replaceAll('\t', ' '))];
    } catch (error) {
      if (!(error instanceof JankenError)) throw error;
      if (place === 0 && /^\p{Lu}[^:=./]* [^:=./]+:?$/u.test(text)) return [];
      throw new JankenError(`${printable(path)}:${line}: ${error.message}`);
    }
  });
  if (bots.length === 0)
    throw new JankenError(`${printable(path)} names no bot. Write one a line, such as "markov".`);
  return bots;
}
