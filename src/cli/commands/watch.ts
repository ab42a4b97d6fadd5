import { JankenError } from '../../common/errors.ts';
import { freshSeed } from '../../common/random.ts';
import {
  BotMatch,
  botMatchHead,
  type PlayedRound,
  recordRound,
  seatRandoms,
} from '../../match/bot-match.ts';
import { type RecordHead, recordResult } from '../../record/record.ts';
import { shellWord } from '../../text/quoting.ts';
import { tidy } from '../../text/words.ts';
import { matchupFrom } from '../args/bots.ts';
import { seedFrom } from '../args/values.ts';
import type { Context } from '../context.ts';
import type { Screen } from '../terminal/screen.ts';
import { commentary, type Narrator } from '../views/commentary.ts';
import { JsonObjectWriter } from '../views/json.ts';

// The pace quickens, so that even thousands of rounds pause for under eight seconds in all.
const FIRST_PAUSE_MS = 450;
const QUICKENING = 0.94;

export async function run(context: Context): Promise<void> {
  const { flags, out, log, stop } = context;
  const matchup = await matchupFrom(context);
  const seed = seedFrom(flags) ?? freshSeed();
  const head = botMatchHead(matchup, seed);
  stop.catchSignals();
  const match = new BotMatch(matchup, seatRandoms(seed));
  log.note(
    `Seed: ${seed} (replay with --seed${seed.startsWith('-') ? '=' : ' '}${shellWord(seed)})`,
  );
  if (head.players.some(({ name, bot }) => !name.startsWith(tidy(bot ?? '')))) {
    log.note(head.players.map(({ name }, index) => `Player ${index + 1} is ${name}.`).join(' '));
  }
  await log.flush();

  const narrator = flags.json ? recordWriter(out, match, head) : commentary(out, match);
  const hasOutsiders = matchup.bots.some(({ isOutside }) => isOutside);
  let pause = out.capabilities.animated && !flags.json ? FIRST_PAUSE_MS : 0;
  async function tell(round: PlayedRound): Promise<void> {
    narrator.round(round);
    if (pause >= 1 || out.isFull || hasOutsiders) await out.flush();
    if (pause >= 1) await stop.pause(pause);
    pause *= QUICKENING;
  }
  await stop.until(match.play(tell, stop.asSignal()));
  narrator.end();
  await out.flush();

  const crash = match.forfeits.find(({ kind }) => kind === 'crash');
  if (!crash || match.roundsCompleted > 0) return;
  throw new JankenError(
    `Player ${crash.seat} cannot start. "janken bot --check" helps to find out why.`,
  );
}

/** Writes the record as the match goes, so that the rounds are never all in memory. */
function recordWriter(out: Screen, match: BotMatch, head: RecordHead): Narrator {
  const writer = new JsonObjectWriter(out);
  writer.fields(head);
  writer.openList('rounds');
  return {
    round: (round) => writer.item(recordRound(match.referee.rules, round)),
    end() {
      const forfeits = match.forfeits.map(({ seat, cause }) => ({ seat, reason: cause }));
      if (forfeits.length > 0) writer.item({ hands: [null, null], forfeits });
      writer.closeList();
      writer.fields(recordResult(match.referee));
      writer.close();
    },
  };
}
