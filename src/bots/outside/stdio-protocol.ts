import { JankenError } from '../../common/errors.ts';
import { itemAt } from '../../common/lists.ts';
import { seededRandom } from '../../common/random.ts';
import { rulesFromJson } from '../../rules/json.ts';
import type { Rules } from '../../rules/rules.ts';
import { readLines } from '../../system/lines.ts';
import { quote } from '../../text/quoting.ts';
import { fold } from '../../text/words.ts';
import { type BotSetup, botSetup, type Strategy } from '../bot.ts';

const MAX_SETUP_LENGTH = 4 * 1024 * 1024;

function readSetup(line: string): { rules: Rules; rounds: number | null; seed: string } {
  let setup: Record<string, unknown> = {};
  try {
    setup = Object(JSON.parse(line));
  } catch {
    // Reported below, as a line with no protocol.
  }
  if (setup.protocol !== 1) {
    throw new JankenError(
      `A bot's first line is its set-up, as JSON with "protocol":1, not ${quote(line)}.`,
    );
  }
  const rules = rulesFromJson({ name: 'these rules', hands: setup.hands, beats: setup.beats });
  return {
    rules,
    rounds: typeof setup.rounds === 'number' ? setup.rounds : null,
    seed: String(setup.seed),
  };
}

/** The bot's own side of the protocol, on standard input. `say` writes one line, at once. */
export async function speakProtocol(
  start: (setup: BotSetup, rules: Rules) => Promise<Strategy>,
  say: (line: string) => unknown,
): Promise<void> {
  let match: { strategy: Strategy; hands: readonly string[]; keys: string[] } | undefined;
  let mine = 0;
  try {
    for await (const lines of readLines(process.stdin, MAX_SETUP_LENGTH)) {
      for (const { text } of lines) {
        if (text?.trim() === '') continue;
        if (match) {
          const theirs = match.keys.indexOf(fold(text ?? ''));
          if (theirs < 0)
            throw new JankenError(`The opponent's ${quote(text ?? '...')} is not a hand.`);
          match.strategy.observe(mine, theirs);
        } else {
          const { rules, rounds, seed } = readSetup(text ?? '');
          const strategy = await start(
            { ...botSetup(rules, null, seededRandom(seed, 1)), rounds },
            rules,
          );
          match = { strategy, hands: rules.hands, keys: rules.hands.map(fold) };
        }
        await match.strategy.ready?.();
        mine = match.strategy.choose();
        await say(itemAt(match.hands, mine));
      }
    }
  } finally {
    await match?.strategy.close?.();
  }
}
