import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { parseBot } from '../../../bots/spec.ts';
import { freshSeed } from '../../../common/random.ts';
import { recordBotMatch } from '../../../match/bot-match.ts';
import { handsOfDuel, type MatchRecord } from '../../../record/record.ts';
import { endingNamed, rulesNamed } from '../../components/choices.tsx';
import { Diagram } from '../../components/diagram.tsx';
import { DuelBoard } from '../../components/duel-board.tsx';
import { useReveal } from '../../state/hooks.ts';

const FIRST_PAUSE_MS = 300;
const ROUND_MS = 1900;
const RULES = rulesNamed('rpsls');
const ENDING = endingNamed('streak 4');

const RANDOM = parseBot(RULES, 'random');

/** A whole match, how many of its rounds have begun, and how many came in earlier races. */
function freshRace(before = 0): { record: MatchRecord; begun: number; before: number } {
  const matchup = { rules: RULES, ending: ENDING, bots: [RANDOM, RANDOM] as const };
  return { record: recordBotMatch(matchup, freshSeed()), begun: 0, before };
}

/** Two computers race to four in a row. */
export function Watch(): JSX.Element {
  const [race, setRace] = useState(() => freshRace());
  const [isPaused, setPaused] = useState(false);
  const { record, begun, before } = race;
  const { seed, rounds } = record;
  const { shown, isShaking } = useReveal(before + begun);
  const seen = rounds.slice(0, Math.max(0, shown - before));
  const isOver = begun === rounds.length;
  const advanceTo = (count: number): void => setRace({ ...race, begun: count });

  useEffect(() => {
    if (isPaused || isOver) return undefined;
    const timer = setTimeout(() => advanceTo(begun + 1), begun === 0 ? FIRST_PAUSE_MS : ROUND_MS);
    return () => clearTimeout(timer);
  }, [race, isPaused]);

  function restart(): void {
    setRace(freshRace(before + begun));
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
          <button type="button" aria-disabled={isOver} onClick={() => advanceTo(rounds.length)}>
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
