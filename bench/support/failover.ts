// Rooms of real clients, who reconnect by themselves and audit all that they are told.
import { loadRules } from '../../src/cli/args/values.ts';
import { secureHex } from '../../src/common/random.ts';
import { Connection } from '../../src/online/client/connection.ts';
import { openSocket } from '../../src/online/client/node-socket.ts';
import { createRoom } from '../../src/online/client/requests.ts';
import { defineEnding } from '../../src/referee/ending.ts';

const LONGEST_THOUGHT_MS = 2000;
const settings = {
  rules: await loadRules(),
  ending: defineEnding({ kind: 'rounds', count: 1000 }),
  players: 2,
  turnTime: 60,
};

/** A player who takes a moment over each hand. */
export class Player {
  readonly connection: Connection;
  hasFailed = false;
  wasCutOff = false;
  /** When it first saw a round end after it was cut off. */
  playedAgainAt: number | undefined;

  constructor(link: string) {
    this.connection = new Connection({
      link,
      settings,
      identity: { token: secureHex(16), name: 'Player', bot: null },
      patienceMs: 60_000,
      openSocket,
      report: ({ kind }) => {
        if (kind === 'failed') this.hasFailed = true;
        if (kind === 'lost') this.wasCutOff = true;
        if (kind === 'round' && this.wasCutOff) this.playedAgainAt ??= performance.now();
        if (kind === 'match' || kind === 'round')
          setTimeout(() => this.connection.client.choose(0), Math.random() * LONGEST_THOUGHT_MS);
      },
    });
  }

  /** Each round that it has seen, by the salts in it. */
  get rounds(): string[] {
    return this.connection.client.match?.rounds.map(({ salts }) => String(salts)) ?? [];
  }
}

export async function openPair(url: string): Promise<[Player, Player]> {
  const link = await createRoom(url, settings);
  return [new Player(link), new Player(link)];
}

export function hasLostARound([one, other]: [Player, Player]): boolean {
  const [ours, theirs] = [one.rounds, other.rounds];
  return (
    one.hasFailed ||
    other.hasFailed ||
    one.connection.client.match?.isOver !== false ||
    Math.abs(ours.length - theirs.length) > 1 ||
    ours.some((round, index) => round !== (theirs[index] ?? round))
  );
}
