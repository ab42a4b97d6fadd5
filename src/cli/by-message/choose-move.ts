import { botSetup } from '../../bots/bot.ts';
import type { NamedBot } from '../../bots/spec.ts';
import { JankenError } from '../../common/errors.ts';
import { secureRandom } from '../../common/random.ts';
import { type Move, mostPicks } from '../../match/by-message/exchange.ts';
import { mostRounds } from '../../match/by-message/message.ts';
import { describePicks, describeRoundToPick, PICKING_RULE } from '../../messages/by-message.ts';
import { type Ending, fewestRounds } from '../../referee/ending.ts';
import type { Hand, Rules } from '../../rules/rules.ts';
import { quote } from '../../text/quoting.ts';
import { plural } from '../../text/words.ts';
import { botFrom } from '../args/bots.ts';
import { playerFrom } from '../args/player.ts';
import type { Context } from '../context.ts';
import type { Prompter } from '../terminal/prompter.ts';
import { type Dialogue, question, readAnswer, takeAnswer } from '../views/ask-hand.ts';
import { showChoices } from '../views/rules.ts';

async function blindBotFrom({ flags }: Context, rules: Rules): Promise<NamedBot | null> {
  const bot = flags.bot === undefined ? null : await botFrom(rules, flags.bot, flags);
  if (!bot || bot.ignoresOpponent) return bot;
  throw new JankenError(
    `${quote(bot.name)} studies its opponent, and by message all hands are given up front. ` +
      'Take a bot that ignores its opponent, such as random, cycle: or mix:.',
  );
}

function botPicks({ bot }: NamedBot, rules: Rules, ending: Ending): Hand[] {
  const strategy = bot(botSetup(rules, ending, secureRandom));
  // Enough for nearly every match, in a message that stays short.
  const length = Math.min(mostPicks(ending), 20 + 20 * fewestRounds(rules, ending));
  return Array.from({ length }, () => strategy.choose());
}

/** The words of a line: "rock, paper" and "r p" are two, unless a hand has that very name. */
function wordsOf(rules: Rules, line: string): string[] {
  const split = (text: string, separator: RegExp): string[] =>
    typeof readAnswer(rules, text, false) === 'object' ? text.trim().split(separator) : [text];
  const words = split(line, /[,;、]/).flatMap((part) => split(part, /\s+/));
  return words.filter((word) => word.trim() !== '');
}

/** All of a line's hands or none, so that a slip never shifts the rest by a round. */
function handsIn(dialogue: Dialogue, line: string): Hand[] | 'quit' {
  const hands: Hand[] = [];
  for (const word of wordsOf(dialogue.rules, line)) {
    const answer = takeAnswer(dialogue, word, false);
    if (answer === 'quit') return answer;
    if (typeof answer !== 'number') return [];
    hands.push(answer);
  }
  return hands;
}

async function askPicks(dialogue: Dialogue, ending: Ending): Promise<Hand[] | 'quit'> {
  const { screen, prompter, rules } = dialogue;
  const [picks, most]: [Hand[], number] = [[], mostPicks(ending)];
  screen.say(PICKING_RULE);
  showChoices(screen, rules);
  screen.note('A line takes one hand or several. ? shows the rules, q quits.');
  screen.say('');
  while (picks.length < most) {
    const round = picks.length + 1;
    const prompt = `${describeRoundToPick(round, fewestRounds(rules, ending))}?`;
    const hint = `Enter leaves ${round === 1 ? 'all' : 'the rest'} to chance`;
    const line = await prompter.ask(question(screen, prompt, hint), rules.labels);
    if (!line?.trim()) break;
    // People copy a message along with the lines above it.
    prompter.hideAnswer(line);
    const hands = handsIn(dialogue, line);
    if (hands === 'quit') return hands;
    if (picks.length + hands.length <= most) picks.push(...hands);
    else screen.say(`There is room for ${plural(most - picks.length, 'more hand')}. Try again.`);
  }
  return picks;
}

/** Who plays, and the hands that they pick. Undefined if they leave instead. */
export async function chooseMove(
  context: Context,
  prompter: Prompter,
  { rules, ending, page }: { rules: Rules; ending: Ending; page: string | undefined },
): Promise<Move | undefined> {
  const { flags, screen, stop } = context;
  const bot = await blindBotFrom(context, rules);
  const player = playerFrom(flags, bot);
  const picks = bot
    ? botPicks(bot, rules, ending)
    : await askPicks({ screen, prompter, rules }, ending);
  if (picks === 'quit' || stop.requested) {
    screen.say('You have sealed nothing, so there is nothing to send.');
    return undefined;
  }
  screen.say(describePicks(picks.length, mostRounds(ending)));
  return { rules, player, picks, page, now: new Date() };
}
