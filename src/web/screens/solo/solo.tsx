import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { CATALOGUE } from '../../../bots/catalogue.ts';
import { NO_HABIT } from '../../../bots/habits.ts';
import { parseBot } from '../../../bots/spec.ts';
import { PERSON, SoloSession } from '../../../match/solo-session.ts';
import { handsOfDuel } from '../../../record/record.ts';
import { emptyTally, resultFor, totalOf } from '../../../referee/tally.ts';
import type { Hand } from '../../../rules/rules.ts';
import { capitalise } from '../../../text/words.ts';
import {
  Choice,
  endingNamed,
  endingOptions,
  RULES_OPTIONS,
  rulesNamed,
  suitedEnding,
} from '../../components/choices.tsx';
import { Diagram } from '../../components/diagram.tsx';
import { DuelBoard } from '../../components/duel-board.tsx';
import { Picker } from '../../components/picker.tsx';
import { RoundLog } from '../../components/round-log.tsx';
import { useRedraw, useReveal } from '../../state/hooks.ts';
import { type Profile, readProfile, USUAL_ENDING, updateProfile } from '../../state/profile.ts';
import { MATCHES_STORED, Slot, soundRecords } from '../../state/storage.ts';

const OPPONENTS = [
  ...CATALOGUE,
  { name: 'rock', description: 'Good old rock. Nothing beats that.' },
  { name: 'cycle:1,2,3', description: 'The first three hands in turn.' },
];

const slot = new Slot(
  'sessionStorage',
  'janken-sitting',
  v.object({ setup: v.string(), records: v.array(v.unknown()) }),
);

type Setup = Pick<Profile, 'rules' | 'ending' | 'opponent'>;

const keyOf = ({ rules, ending, opponent }: Setup): string => `${rules}/${ending}/${opponent}`;

function Game({ setup }: { setup: Setup }): JSX.Element {
  const redraw = useRedraw();
  const [{ session, records }] = useState(() => {
    const rules = rulesNamed(setup.rules);
    const opened = new SoloSession({
      rules,
      ending: endingNamed(setup.ending),
      opponent: parseBot(rules, setup.opponent),
      name: 'you',
    });
    const stored = slot.read();
    const earlier = stored?.setup === keyOf(setup) ? soundRecords(stored.records) : [];
    const last = earlier.at(-1);
    if (last?.outcome === 'abandoned') opened.resume(last);
    return { session: opened, records: earlier };
  });
  const [habit, setHabit] = useState('');
  const { rules, ending } = session.referee;
  const played = records.reduce((sum, { rounds }) => sum + rounds.length, 0);
  const { shown, isShaking, isBusy } = useReveal(played);
  const latest = records.at(-1)?.rounds ?? [];
  const rounds = isShaking ? latest.slice(0, -1) : latest;
  const score = { ...readProfile() };
  if (isShaking) score[resultFor(latest.at(-1)?.winner ?? null, PERSON)] -= 1;

  let hasPlayed = false;
  function play(hand: Hand): void {
    if (hasPlayed) return;
    hasPlayed = true;
    const { winner, finished } = session.play(hand);
    const record = finished ?? session.record();
    if (records.at(-1)?.id === record?.id) records.pop();
    if (record) records.push(record);
    const result = resultFor(winner, PERSON);
    updateProfile({ [result]: readProfile()[result] + 1 });
    slot.write({ setup: keyOf(setup), records: records.slice(-MATCHES_STORED) });
    redraw();
  }

  function resetScore(): void {
    updateProfile(emptyTally());
    redraw();
  }

  return (
    <>
      <div class="column">
        <DuelBoard
          rules={rules}
          ending={ending}
          names={['You', 'Computer']}
          seat={PERSON}
          rounds={rounds}
          isShaking={isShaking}
          invitation="Pick a hand."
        />
        <Picker rules={rules} isOpen={!isBusy} onPick={play} />
        <p class="hint seal">
          The computer has sealed its next hand: <code>{session.seal().slice(0, 32)}</code>
        </p>
        <section class="card scoreboard" aria-label="Scoreboard">
          <dl>
            {(['wins', 'losses', 'draws'] as const).map((result) => (
              <div key={result}>
                <dt>{capitalise(result)}</dt>
                <dd>{Math.max(0, score[result])}</dd>
              </div>
            ))}
          </dl>
          <button
            type="button"
            class="quiet"
            aria-disabled={totalOf(score) === 0}
            onClick={resetScore}
          >
            Reset
          </button>
        </section>
        {session.habits && (
          <section class="card">
            <button type="button" onClick={() => setHabit(session.habits?.describe() ?? NO_HABIT)}>
              What have you noticed?
            </button>
            <p role="status">{habit}</p>
          </section>
        )}
        <RoundLog rules={rules} records={records} hidden={played - shown} />
      </div>
      <Diagram rules={rules} latest={handsOfDuel(rules, rounds.at(-1))} />
    </>
  );
}

/** You against the computer. */
export function Solo(): JSX.Element {
  const [setup, setSetup] = useState<Setup>(readProfile);
  const opponent = OPPONENTS.find(({ name }) => name === setup.opponent) ?? OPPONENTS[0];
  const chosen = { rules: setup.rules, ending: setup.ending, opponent: opponent?.name ?? 'random' };
  const choose = (field: keyof Setup) => (value: string) => {
    const change: Partial<Setup> = { [field]: value };
    if (field === 'rules') change.ending = suitedEnding(value, chosen.ending, USUAL_ENDING);
    updateProfile(change);
    setSetup({ ...chosen, ...change });
  };
  return (
    <div class="columns solo">
      <Game key={keyOf(chosen)} setup={chosen} />
      <section class="card setup">
        <h2>Your game</h2>
        <Choice
          label="Rules"
          value={chosen.rules}
          options={RULES_OPTIONS}
          onChoose={choose('rules')}
        />
        <div class="pair">
          <Choice
            label="Ending"
            value={chosen.ending}
            options={endingOptions(chosen.rules)}
            onChoose={choose('ending')}
          />
          <Choice
            label="Opponent"
            value={chosen.opponent}
            options={OPPONENTS.map(({ name }) => [name, name])}
            onChoose={choose('opponent')}
          />
        </div>
        <p class="hint">{opponent?.description}</p>
      </section>
    </div>
  );
}
