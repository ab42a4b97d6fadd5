import type { JSX } from 'preact';
import { describeProspects, nameOfStage } from '../../../messages/knockout.ts';
import type { AuditedKnockout } from '../../../online/client/audited-knockout.ts';
import type { RoomClient } from '../../../online/client/client.ts';
import type { Bracket, Fixture } from '../../../referee/bracket.ts';
import { classes } from '../../components/board.tsx';
import { namesInSentences, Person, useWho, type Who } from './person.tsx';

interface BracketProps {
  readonly client: RoomClient;
  readonly knockout: AuditedKnockout;
  /** The result of a round that is still being revealed is not in the bracket yet. */
  readonly isShaking: boolean;
}

function shownBracket({ client, knockout, isShaking }: BracketProps): Bracket {
  return isShaking && client.match
    ? knockout.bracketBefore(client.match.head.id)
    : knockout.bracket;
}

function Pair({
  fixture,
  everyone,
  isOpen,
}: {
  fixture: Fixture;
  everyone: Who[];
  isOpen: boolean;
}): JSX.Element {
  const { players, winner, isByLot, ids } = fixture;
  const note = (entrant: number): string | false => {
    if (entrant !== winner) return winner === null && ids.length > 0 && 'again';
    return players.length === 1 ? 'bye' : isByLot && 'by lot';
  };
  return (
    <ul class={classes('fixture', isOpen && 'open')}>
      {players.map((entrant, seat) => {
        const who = everyone[entrant ?? -1];
        if (entrant === null || !who)
          return (
            <li key={seat} class="person undecided">
              ?
            </li>
          );
        return (
          <Person
            key={seat}
            who={who}
            look={winner !== null && (entrant === winner ? 'through' : 'beaten')}
          >
            {note(entrant) && <small>{note(entrant)}</small>}
            {entrant === winner && <span class="unseen">goes on</span>}
          </Person>
        );
      })}
    </ul>
  );
}

/** The whole bracket, a stage after another. */
export function BracketCard(props: BracketProps): JSX.Element {
  const { client, knockout } = props;
  const everyone = useWho(knockout.entrants, client.you, 10);
  const bracket = shownBracket(props);
  const { open } = bracket;
  return (
    <section class="card bracket" aria-label="The bracket">
      {bracket.stages.map((fixtures, stage) => (
        <div key={stage} class={classes('bracket-stage', stage === open[0]?.stage && 'current')}>
          <h2>{nameOfStage(bracket, stage)}</h2>
          <div class="fixtures">
            {fixtures.map((fixture) => (
              <Pair
                key={fixture.place}
                fixture={fixture}
                everyone={everyone}
                isOpen={open.includes(fixture)}
              />
            ))}
          </div>
        </div>
      ))}
    </section>
  );
}

/** Whom you meet next, or who has won. A host who does not play, and a screen, get the stage. */
export function Prospects(props: BracketProps): JSX.Element {
  const { client, knockout } = props;
  const bracket = shownBracket(props);
  const stage = bracket.open[0]?.stage;
  const words =
    client.takesSeat || stage === undefined
      ? describeProspects(bracket, knockout.own, namesInSentences(knockout.entrants))
      : nameOfStage(bracket, stage);
  return (
    <p class="headline centred prospects" role="status">
      {words}
    </p>
  );
}
