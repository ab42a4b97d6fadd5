import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PERSON } from '../../../match/solo-session.ts';
import { describeRoundNumber } from '../../../messages/match.ts';
import { isSingleRound } from '../../../referee/ending.ts';
import { resultFor } from '../../../referee/tally.ts';
import type { Hand } from '../../../rules/rules.ts';
import { rulesNamed } from '../../components/choices.tsx';
import { DuelBoard } from '../../components/duel-board.tsx';
import { Picker } from '../../components/picker.tsx';
import type { LoggedMatch } from '../../components/proof.tsx';
import { RoundLog } from '../../components/round-log.tsx';
import { RulesCard } from '../../components/rules-card.tsx';
import { useKeys, useReveal, useSettled } from '../../state/hooks.ts';
import { opponentName } from '../../state/opponents.ts';
import { readProfile } from '../../state/profile.ts';
import type { SoloGame } from '../../state/solo-game.ts';
import { type PastMatch, readMatches } from '../../state/solo-history.ts';
import { rememberedRounds } from '../../state/solo-score.ts';
import { Face } from './face.tsx';
import { HabitsCard } from './habits-card.tsx';
import { Scoreboard } from './scoreboard.tsx';
import { SealMark } from './seal-mark.tsx';

/** Long enough that a thumb which is still tapping hands does not tap the result away. */
const RESULT_HOLD_MS = 900;

function logged({ number, record }: PastMatch): LoggedMatch {
  const names = ['You', opponentName(record.players[1]?.bot ?? '')];
  return { number, record, names, rules: rulesNamed(record.rules.name) };
}

function PlayAgain({ onAgain }: { onAgain(): void }): JSX.Element {
  const isReady = useSettled('result', RESULT_HOLD_MS);
  const button = useRef<HTMLButtonElement>(null);
  // The hand that had the focus has just gone.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) button.current?.focus({ preventScroll: true });
  }, []);
  useKeys((key) => {
    const isAsked = isReady && (key === 'y' || key === 'enter');
    if (isAsked) onAgain();
    return isAsked;
  });
  return (
    <div class="row again">
      <button
        ref={button}
        type="button"
        class="primary"
        aria-disabled={!isReady}
        aria-keyshortcuts="y"
        onClick={() => isReady && onAgain()}
      >
        Play again
      </button>
    </div>
  );
}

export function Game({ game, onChange }: { game: SoloGame; onChange(): void }): JSX.Element {
  const { rules, ending, opponent, session, match, roundsPlayed } = game;
  const { shown, isShaking, isBusy } = useReveal(roundsPlayed);
  const hidden = roundsPlayed - shown;
  const seen = <Item,>(all: readonly Item[]): Item[] => all.slice(0, all.length - hidden);
  const rounds = seen(match?.rounds ?? []);
  const remembered = seen(rememberedRounds(rules));
  const score = readProfile();
  if (isShaking) score[resultFor(match?.rounds.at(-1)?.winner ?? null, PERSON)] -= 1;
  const name = opponentName(opponent.spec);
  const task = useRef<HTMLSpanElement>(null);
  const replays = useRef(0);
  // The second half of a double tap on "Play again" would land on a hand.
  const isFresh = !useSettled(`${replays.current}`) && replays.current > 0;

  function play(hand: Hand): void {
    // A second tap may come before the page is drawn again, and so may another tab's round.
    if (game.roundsPlayed === roundsPlayed && !game.isStale) game.play(hand);
    onChange();
  }

  function playAgain(): void {
    game.playAgain();
    replays.current++;
    onChange();
  }

  useLayoutEffect(() => {
    if (replays.current > 0) task.current?.focus({ preventScroll: true });
  }, [replays.current]);

  return (
    <>
      <div class="column">
        <div class="table">
          <DuelBoard
            {...{ rules, ending, rounds, isShaking }}
            names={['You', name]}
            face={<Face spec={opponent.spec} />}
            seat={PERSON}
            invitation="Pick a hand."
          />
          {game.hasResult && !isShaking ? (
            <PlayAgain onAgain={playAgain} />
          ) : (
            <div class="controls">
              <div class="row spread task">
                <span ref={task} tabIndex={-1}>
                  {isSingleRound(ending)
                    ? 'Your move'
                    : describeRoundNumber(rounds.length + 1, ending)}
                </span>
                <SealMark name={name} seal={session.seal()} />
              </div>
              <Picker rules={rules} isOpen={!isBusy && !isFresh} onPick={play} />
            </div>
          )}
        </div>
        <Scoreboard score={score} rules={rules} rounds={remembered} />
        <RoundLog matches={readMatches().map(logged)} hidden={hidden} />
      </div>
      <div class="column aside">
        <HabitsCard rules={rules} rounds={remembered} />
        <RulesCard rules={rules} latest={isShaking ? undefined : rounds.at(-1)} />
      </div>
    </>
  );
}
