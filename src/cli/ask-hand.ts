import { explainMismatch, matchHands } from '../game/hand-input.ts';
import type { Hand, Rules } from '../game/rules.ts';
import { fold } from '../game/text.ts';
import { showChoices, showWhoBeatsWhom } from './show-rules.ts';
import type { Prompter } from './terminal/prompter.ts';
import type { Screen } from './terminal/screen.ts';

export type Answer = Hand | 'quit' | 'yes' | 'rules' | { readonly complaint: string };

/** What a typed line means. `again` is for the question "play again?", which also takes yes and no. */
export function readAnswer(rules: Rules, line: string, again: boolean): Answer {
  const word = fold(line);
  if (word === '?') return 'rules';
  if (word === 'q' || word === 'quit' || (again && (word === 'n' || word === 'no'))) return 'quit';
  if (again && ['', 'y', 'yes'].includes(word)) return 'yes';
  const matches = matchHands(rules, line);
  if (matches[0] !== undefined && matches.length === 1) return matches[0];
  if (word === 'help') return 'rules';
  if (word === 'exit') return 'quit';
  return { complaint: word === '' ? 'Type a hand.' : explainMismatch(rules, line, matches) };
}

export interface Dialogue {
  readonly screen: Screen;
  readonly prompter: Prompter;
  readonly rules: Rules;
}

/** Asks until it gets a hand, a yes (only at "play again?") or the wish to leave. */
export async function askHand({ screen, prompter, rules }: Dialogue, again: boolean): Promise<Hand | 'yes' | 'quit'> {
  const { bold, dim, yellow } = screen.paint;
  const prompt = again ? `${bold('Play again?')} ${dim('(Y/n, or a hand)')} ` : `${bold('Your hand?')} `;
  for (;;) {
    const line = await prompter.ask(prompt, rules.labels);
    const answer = line === null ? 'quit' : readAnswer(rules, line, again);
    if (answer === 'rules') showWhoBeatsWhom(screen, rules);
    else if (typeof answer === 'object') screen.say(`${yellow(answer.complaint)} Choose from:`);
    else return answer;
    showChoices(screen, rules);
    screen.note(again ? 'y goes on, n ends, ? shows the rules.' : '? shows the rules, q quits.');
  }
}
