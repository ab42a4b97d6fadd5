import { WebSocket } from 'ws';
import { Connection, type ConnectionNews, type Socket } from '../../online/client/connection.ts';
import { unreachable } from '../../online/client/requests.ts';
import { MAX_SETTINGS_BYTES, type OnlineError } from '../../online/protocol.ts';
import type { RoomSettings } from '../../online/settings.ts';
import type { Context } from '../context.ts';
import { RecordKeeper } from '../save-record.ts';
import { botSeat } from './bot-seat.ts';
import type { Participant } from './participant.ts';
import { PersonSeat } from './person-seat.ts';
import { Reporter } from './reporter.ts';

const PATIENCE_SECONDS = { least: 10, most: 600 };

export interface RoomEntry {
  readonly link: string;
  readonly settings: RoomSettings;
  readonly participant: Participant;
  /** Called once our place is certain, before anything else is shown. */
  readonly onEntering?: () => void;
}

export function openSocket(url: string): Socket {
  return new WebSocket(url, {
    maxPayload: 2 * MAX_SETTINGS_BYTES,
    perMessageDeflate: false,
  }) as unknown as Socket;
}

/** Plays in a room until its player leaves, is left alone, or cannot go on. Whatever was played is kept. */
export async function playInRoom(
  context: Context,
  { link, settings, participant, onEntering }: RoomEntry,
): Promise<void> {
  const { screen, stop } = context;
  const inbox: ConnectionNews[] = [];
  let wake = (): void => {};
  const connection = new Connection({
    link,
    settings,
    identity: participant.identity,
    patienceMs:
      1000 * Math.min(PATIENCE_SECONDS.most, Math.max(PATIENCE_SECONDS.least, settings.turnTime)),
    openSocket,
    report(news) {
      inbox.push(news);
      wake();
    },
  });
  const { client } = connection;

  stop.catchSignals();
  const player = participant.bot
    ? botSeat(client, participant.bot, stop)
    : new PersonSeat(client, screen, stop);
  const reporter = new Reporter({ screen, stop, prompter: player }, client);
  const keeper = new RecordKeeper(context);
  let hasEntered = false;
  let failure: OnlineError | undefined;

  async function catchUp(): Promise<void> {
    while (inbox.length > 0) {
      for (const news of inbox.splice(0)) {
        if (news.kind === 'members' && !hasEntered) {
          hasEntered = true;
          onEntering?.();
          reporter.introduce();
        }
        if (news.kind === 'failed') failure = news.error;
        if (news.kind === 'over' && news.record.seat !== null) await keeper.keep(news.record);
        await reporter.tell(news);
        if (news.kind === 'match' || news.kind === 'round')
          await keeper.watchLength(news.match.referee);
      }
      await screen.flush();
    }
  }

  try {
    for (let staying = true; staying; ) {
      await catchUp();
      const isLeftAlone = client.match?.isOver === true && client.members.length < 2;
      if (failure || isLeftAlone || stop.requested) break;
      const news = stop.until(
        new Promise<void>((resolve) => {
          wake = resolve;
        }),
      );
      if (inbox.length === 0)
        staying = hasEntered ? await player.act(news) : await news.then(() => true);
      wake();
    }
  } finally {
    player.close();
    await connection.leave();
    await catchUp();
    const { match } = client;
    const unfinished =
      match && !match.isOver && match.rounds.length > 0 ? match.record() : undefined;
    if (unfinished?.seat) await keeper.keep(unfinished);
    reporter.conclude(unfinished);
  }
  const endedWell = failure?.code === 'shutdown' && client.match?.isOver;
  if (failure && !endedWell) throw failure;
  if (connection.lostAt !== null && !client.match?.isOver && !stop.requested)
    throw unreachable(link);
}
