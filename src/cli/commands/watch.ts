import { JankenError } from '../../common/errors.ts';
import { freshSeed } from '../../common/random.ts';
import type { Fault } from '../../match/bot-match.ts';
import { BotMatch } from '../../match/bot-match.ts';
import { recordResult } from '../../record/record.ts';
import { shellWord } from '../../text/quoting.ts';
import { tidy } from '../../text/words.ts';
import { matchupFrom } from '../args/bots.ts';
import { seedFrom } from '../args/values.ts';
import type { Context } from '../context.ts';
import type { Screen } from '../terminal/screen.ts';
import type { Narrator } from '../views/commentary.ts';
import { commentary } from '../views/commentary.ts';
import { JsonObjectWriter } from '../views/json.ts';

// The pace quickens, so that even a match of thousands of rounds pauses for under eight seconds in all.
const FIRST_PAUSE_MS = 450;
const QUICKENING = 0.94;

export async function run(context: Context): Promise<void> {
  const { flags, out, log, stop } = context;
  const { rules, ending, bots } = await matchupFrom(context);
  const seed = seedFrom(flags) ?? freshSeed();
  stop.catchSignals();
  const match = new BotMatch(rules, ending, bots, seed);

  log.note(
    `Seed: ${seed} (replay with --seed${seed.startsWith('-') ? '=' : ' '}${shellWord(seed)})`,
  );
  if (match.head.players.some(({ name, bot }) => !name.startsWith(tidy(bot ?? ''))))
    log.note(
      match.head.players.map(({ name }, index) => `Player ${index + 1} is ${name}.`).join(' '),
    );
  await log.flush();

  const narrator = flags.json ? recordWriter(out, match) : commentary(out, match.referee);
  let pause = out.capabilities.animated && !flags.json ? FIRST_PAUSE_MS : 0;
  const hasOutsiders = bots.some(({ isOutside }) => isOutside);
  let nonStarter: Fault | undefined;
  narrator.begin();
  while (match.referee.outcome === null && !stop.requested) {
    const faults = hasOutsiders ? await stop.until(match.awaitHands()) : undefined;
    if (faults?.length) narrator.forfeit(faults);
    if (match.referee.roundsPlayed === 1)
      nonStarter = faults?.find(({ failure }) => failure.kind === 'crash');
    if (faults?.length || stop.requested) break;
    narrator.round(match.playRound());
    if (pause >= 1 || out.isFull || hasOutsiders) await out.flush();
    if (pause >= 1) await stop.pause(pause);
    pause *= QUICKENING;
  }
  narrator.end();
  await stop.until(match.close());
  await out.flush();
  if (nonStarter)
    throw new JankenError(
      `Player ${nonStarter.seat} cannot start. "janken bot --check" helps to find out why.`,
    );
}

/** Writes the record as the match goes, so that the rounds are never all in memory. */
function recordWriter(out: Screen, match: BotMatch): Narrator {
  const writer = new JsonObjectWriter(out);
  return {
    begin() {
      writer.fields(match.head);
      writer.openList('rounds');
    },
    round: (round) => writer.item(match.recordOf(round)),
    forfeit(faults) {
      writer.item({
        hands: [null, null],
        forfeits: faults.map(({ seat, failure }) => ({ seat, reason: failure.message })),
      });
    },
    end() {
      writer.closeList();
      writer.fields(recordResult(match.referee));
      writer.close();
    },
  };
}
