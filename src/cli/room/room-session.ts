import { WebSocket } from 'ws';
import { Connection, type ConnectionNews, type Socket } from '../../online/client/connection.ts';
import { unreachable } from '../../online/client/requests.ts';
import { MAX_SETTINGS_BYTES, type OnlineError } from '../../online/protocol.ts';
import type { RoomSettings } from '../../online/settings.ts';
import type { Context } from '../context.ts';
import { RecordKeeper } from '../save-record.ts';
import { botSeat, type Seat } from './bot-seat.ts';
import type { Participant } from './participant.ts';
import { PersonSeat } from './person-seat.ts';
import { Reporter } from './reporter.ts';

const PATIENCE_SECONDS = { least: 10, most: 600 };

interface RoomEntry {
  readonly link: string;
  readonly settings: RoomSettings;
  readonly participant: Participant;
  /** Called once our place is certain, before anything else is shown. */
  readonly onEntering?: () => void;
}

function openSocket(url: string): Socket {
  return new WebSocket(url, {
    maxPayload: 2 * MAX_SETTINGS_BYTES,
    perMessageDeflate: false,
  }) as unknown as Socket;
}

/** One stay in a room: news waits in an inbox, and is told in order between the player's moves. */
class TerminalSession {
  readonly connection: Connection;
  failure: OnlineError | undefined;
  private readonly seat: Seat;
  private readonly reporter: Reporter;
  private readonly keeper: RecordKeeper;
  private readonly inbox: ConnectionNews[] = [];
  private readonly onEntering: RoomEntry['onEntering'];
  private hasEntered = false;
  private wake = (): void => {};

  constructor(
    private readonly context: Context,
    { link, settings, participant, onEntering }: RoomEntry,
  ) {
    const { screen, stop } = context;
    const { least, most } = PATIENCE_SECONDS;
    this.onEntering = onEntering;
    this.connection = new Connection({
      link,
      settings,
      identity: participant.identity,
      patienceMs: 1000 * Math.min(most, Math.max(least, settings.turnTime)),
      openSocket,
      report: (news) => {
        this.inbox.push(news);
        this.wake();
      },
    });
    const { client } = this.connection;
    stop.catchSignals();
    this.seat = participant.bot
      ? botSeat(client, participant.bot, stop)
      : new PersonSeat(client, screen, stop);
    this.reporter = new Reporter({ screen, stop, prompter: this.seat }, client);
    this.keeper = new RecordKeeper(context);
  }

  async play(): Promise<void> {
    const [{ stop }, { client }] = [this.context, this.connection];
    for (let isStaying = true; isStaying; this.wake()) {
      await this.catchUp();
      const isLeftAlone = client.match?.isOver === true && client.members.length < 2;
      if (this.failure || isLeftAlone || stop.requested) return;
      const news = stop.until(
        new Promise<void>((resolve) => {
          this.wake = resolve;
        }),
      );
      if (this.inbox.length > 0) continue;
      if (this.hasEntered) isStaying = await this.seat.act(news);
      else await news;
    }
  }

  async leave(): Promise<void> {
    this.seat.close();
    await this.connection.leave();
    await this.catchUp();
    const { match } = this.connection.client;
    const unfinished =
      match?.isOver === false && match.rounds.length > 0 ? match.record() : undefined;
    if (unfinished?.seat) await this.keeper.keep(unfinished);
    this.reporter.conclude(unfinished);
  }

  private async catchUp(): Promise<void> {
    while (this.inbox.length > 0) {
      for (const news of this.inbox.splice(0)) await this.hear(news);
      await this.context.screen.flush();
    }
  }

  private async hear(news: ConnectionNews): Promise<void> {
    if (news.kind === 'members' && !this.hasEntered) {
      this.hasEntered = true;
      this.onEntering?.();
      this.reporter.introduce();
    }
    if (news.kind === 'failed') this.failure = news.error;
    if (news.kind === 'over' && news.record.seat !== null) await this.keeper.keep(news.record);
    await this.reporter.tell(news);
    if (news.kind === 'match' || news.kind === 'round')
      await this.keeper.watchLength(news.match.referee);
  }
}

/** Plays until our player leaves, is left alone, or cannot go on. Whatever was played is kept. */
export async function playInRoom(context: Context, entry: RoomEntry): Promise<void> {
  const session = new TerminalSession(context, entry);
  await session.play().finally(() => session.leave());
  const { failure, connection } = session;
  const isOver = connection.client.match?.isOver;
  if (failure && !(failure.code === 'shutdown' && isOver)) throw failure;
  if (connection.lostAt !== null && !isOver && !context.stop.requested)
    throw unreachable(entry.link);
}
