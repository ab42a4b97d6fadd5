import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { parseBot } from '../../bots/spec.ts';
import { freshSeed } from '../../common/random.ts';
import { BotMatch } from '../../match/bot-match.ts';
import type { RoundRecord } from '../../record/record.ts';
import { endingNamed, rulesNamed } from '../components/choices.tsx';
import { Diagram } from '../components/diagram.tsx';
import { DuelBoard, handsOfDuel } from '../components/duel-board.tsx';
import { useReveal } from '../state/hooks.ts';

const FIRST_PAUSE_MS = 300;
const ROUND_MS = 1900;
const RULES = rulesNamed('rpsls');
const ENDING = endingNamed('streak 4');

function freshRace(): { seed: string; match: BotMatch; rounds: RoundRecord[]; before: number } {
  const [seed, bot] = [freshSeed(), parseBot(RULES, 'random')];
  return { seed, match: new BotMatch(RULES, ENDING, [bot, bot], seed), rounds: [], before: 0 };
}

/** Two computers race to four in a row. */
export function Watch(): JSX.Element {
  const [race, setRace] = useState(freshRace);
  const [isPaused, setPaused] = useState(false);
  const { seed, match, rounds, before } = race;
  const { shown, isShaking } = useReveal(before + rounds.length);
  const seen = rounds.slice(0, Math.max(0, shown - before));
  const isOver = match.referee.outcome !== null;

  function advance(count: number): void {
    const more: RoundRecord[] = [];
    while (more.length < count && match.referee.outcome === null)
      more.push(match.recordOf(match.playRound()));
    setRace({ ...race, rounds: [...rounds, ...more] });
  }

  useEffect(() => {
    if (isPaused || isOver) return undefined;
    const timer = setTimeout(() => advance(1), rounds.length === 0 ? FIRST_PAUSE_MS : ROUND_MS);
    return () => clearTimeout(timer);
  }, [race, isPaused]);

  function restart(): void {
    setRace({ ...freshRace(), before: before + rounds.length });
    setPaused(false);
  }

  return (
    <div class="columns">
      <div class="column">
        <DuelBoard
          rules={RULES}
          ending={ENDING}
          names={['Player 1', 'Player 2']}
          seat={null}
          rounds={seen}
          isShaking={isShaking}
          invitation="Four in a row takes it."
        />
        <div class="row">
          <button
            type="button"
            aria-disabled={isOver}
            onClick={() => isOver || setPaused(!isPaused)}
          >
            {isPaused && !isOver ? 'Resume' : 'Pause'}
          </button>
          <button
            type="button"
            aria-disabled={isOver}
            onClick={() => advance(Number.POSITIVE_INFINITY)}
          >
            Skip to end
          </button>
          <button type="button" class={isOver ? 'primary' : undefined} onClick={restart}>
            New race
          </button>
        </div>
        <p class="hint seal">
          Round {Math.max(1, seen.length)}. Replay it with <code>janken watch --seed {seed}</code>
        </p>
      </div>
      <Diagram rules={RULES} latest={handsOfDuel(RULES, seen.at(-1))} />
    </div>
  );
}
