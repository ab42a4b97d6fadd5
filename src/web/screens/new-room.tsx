import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { explainGroupRules } from '../../messages/group.ts';
import { ONE_ROOM_ONLY } from '../../messages/room.ts';
import { createRoom } from '../../online/client/requests.ts';
import { DEFAULT_TURN_TIME } from '../../online/settings.ts';
import { type AnyEnding, MAX_SEATS } from '../../referee/ending.ts';
import { checkName } from '../../text/names.ts';
import { ActionCard } from '../components/action-card.tsx';
import {
  Choice,
  endingNamed,
  endingOptions,
  FRIENDS_ENDING,
  NameField,
  type Options,
  RULES_OPTIONS,
  rulesNamed,
  suitedEnding,
} from '../components/choices.tsx';
import { useOpensRooms } from '../state/opens-rooms.ts';
import { suggestName } from '../state/profile.ts';
import { issueTicket } from '../state/ticket.ts';

const SIZES: Options = Array.from({ length: MAX_SEATS - 1 }, (_, index) => [
  `${index + 2}`,
  `${index + 2}`,
]);

const PICKS: Options = [
  ['winner', 'A winner'],
  ['loser', 'Who pays'],
];

export function NewRoom(): JSX.Element {
  const [name, setName] = useState(suggestName);
  const [rules, setRules] = useState('classic');
  const [players, setPlayers] = useState(2);
  const [duelEnding, setDuelEnding] = useState(FRIENDS_ENDING);
  const [pick, setPick] = useState('winner');
  const opensRooms = useOpensRooms();
  const ending: AnyEnding =
    players > 2
      ? { kind: 'elimination', pick: pick === 'loser' ? pick : 'winner' }
      : endingNamed(duelEnding);

  function chooseRules(chosen: string): void {
    setRules(chosen);
    setDuelEnding(suitedEnding(chosen, duelEnding, FRIENDS_ENDING));
  }

  async function open(): Promise<void> {
    checkName(name);
    const link = await createRoom(new URL('.', location.href).href, {
      rules: rulesNamed(rules),
      ending,
      players,
      turnTime: DEFAULT_TURN_TIME,
    });
    history.pushState(null, '', link);
    issueTicket(link, name);
    window.dispatchEvent(new PopStateEvent('popstate'));
  }

  if (opensRooms === false) {
    return (
      <ActionCard
        title="No new rooms here"
        lead={ONE_ROOM_ONLY}
        action="Play the computer"
        onAct={() => location.assign('#play')}
      />
    );
  }
  return (
    <ActionCard
      title="Open a room"
      lead="Send one link. Nobody installs anything, and nobody can peek."
      action="Open the room"
      onAct={open}
    >
      <NameField value={name} onType={setName} />
      <Choice label="Rules" value={rules} options={RULES_OPTIONS} onChoose={chooseRules} />
      <div class="pair">
        <Choice
          label="Players"
          value={`${players}`}
          options={SIZES}
          onChoose={(size) => setPlayers(Number(size))}
        />
        {players > 2 ? (
          <Choice label="To pick" value={pick} options={PICKS} onChoose={setPick} />
        ) : (
          <Choice
            label="Ending"
            value={duelEnding}
            options={endingOptions(rules)}
            onChoose={setDuelEnding}
          />
        )}
      </div>
      {ending.kind === 'elimination' && (
        <p class="hint">{explainGroupRules(ending, players, rulesNamed(rules)).join(' ')}</p>
      )}
    </ActionCard>
  );
}
