import { BotFailure } from '../../bots/bot.ts';
import { speakProtocol } from '../../bots/outside/stdio-protocol.ts';
import { RunError } from '../../common/errors.ts';
import { CHECKED_ROUNDS, checkBot } from '../../match/check-bot.ts';
import { botFrom } from '../args/bots.ts';
import { loadRules } from '../args/values.ts';
import type { Context } from '../context.ts';

export async function run(context: Context): Promise<number> {
  const {
    operands: [typed = ''],
    flags,
    out,
    stop,
  } = context;
  stop.catchSignals();
  if (flags.check) return (await stop.until(check(context, typed))) ?? 1;
  const say = (line: string): Promise<void> => {
    out.verbatim(line);
    return out.flush();
  };
  await stop
    .until(
      speakProtocol(async (setup, rules) => (await botFrom(rules, typed, flags)).bot(setup), say),
    )
    .catch((error) => {
      throw error instanceof BotFailure ? new RunError(`The bot ${error.message}.`) : error;
    });
  return 0;
}

async function check({ flags, out, log }: Context, typed: string): Promise<number> {
  const rules = await loadRules(flags.rules, log);
  const named = await botFrom(rules, typed, flags, false);
  const { failure, advice, slowestMs } = await checkBot(named, rules);
  if (failure) out.say(...failure.describe(named.name).split('\n'));
  else
    out.say(
      `${named.name} is fine: it played ${CHECKED_ROUNDS} rounds of ${rules.name} twice. Its slowest move took ${slowestMs.toFixed(1)} ms.`,
    );
  out.say(...advice);
  return failure ? 1 : 0;
}
