import * as v from 'valibot';
import { secureHex } from '../../common/random.ts';
import type { RoomScore } from '../../messages/room.ts';
import { Connection, type ConnectionNews } from '../../online/client/connection.ts';
import { addToScore } from '../../online/client/status.ts';
import { codeOf } from '../../online/link.ts';
import { matchEvent, type OnlineError } from '../../online/protocol.ts';
import type { RoomSettings } from '../../online/settings.ts';
import type { MatchRecord } from '../../record/record.ts';
import { SALT_PATTERN } from '../../record/seal.ts';
import { checkName } from '../../text/names.ts';
import { updateProfile } from './profile.ts';
import { MATCHES_STORED, Slot, soundRecords } from './storage.ts';

/** As long as the server keeps an empty room. */
const PATIENCE_MS = 10 * 60_000;
const ROLL_CALL_MS = 200;
const REDRAW_MS = 25;

const ticketSchema = v.object({
  identity: v.object({
    token: v.pipe(v.string(), v.regex(SALT_PATTERN)),
    name: v.string(),
    bot: v.null(),
  }),
  score: v.fallback(v.array(v.tuple([v.string(), v.number()])), []),
  records: v.fallback(v.array(v.unknown()), []),
  memory: v.fallback(
    v.optional(
      v.object({
        you: v.number(),
        wantsMatch: v.boolean(),
        events: v.array(matchEvent),
        secret: v.nullable(v.object({ round: v.number(), hand: v.string(), salt: v.string() })),
      }),
    ),
    undefined,
  ),
});

/** A place in a room, kept for this tab alone: a reload finds it, and a second tab does not. */
type Ticket = v.InferOutput<typeof ticketSchema>;

const slots = new Map<string, Slot<Ticket>>();

function slotFor(link: string): Slot<Ticket> {
  const slot =
    slots.get(link) ?? new Slot('sessionStorage', `janken-room-${codeOf(link)}`, ticketSchema);
  slots.set(link, slot);
  return slot;
}

export function issueTicket(link: string, typedName: string): Ticket {
  const ticket = {
    identity: { token: secureHex(16), name: checkName(typedName), bot: null },
    score: [],
    records: [],
    memory: undefined,
  };
  updateProfile({ name: ticket.identity.name });
  slotFor(link).write(ticket);
  return ticket;
}

/** This tab's ticket, unless it is a copy that "duplicate tab" made of one still in use. */
export async function findTicket(link: string): Promise<Ticket | undefined> {
  const ticket = slotFor(link).read();
  if (!ticket?.memory) return ticket;
  const channel = new BroadcastChannel(ticket.identity.token);
  const isInUse = await new Promise((resolve) => {
    channel.onmessage = ({ data }) => data === 'here' && resolve(true);
    channel.postMessage('anyone?');
    setTimeout(resolve, ROLL_CALL_MS, false);
  });
  channel.close();
  return isInUse ? undefined : ticket;
}

/** This tab's stay in a room. All that a reload needs is stored before anything is sent. */
export class RoomSession {
  readonly connection: Connection;
  score: RoomScore;
  /** The matches that have ended. */
  private readonly pastRecords: MatchRecord[];
  /** Rounds played since the page opened. */
  roundsHeard = 0;
  isDisputed = false;
  failure: OnlineError | undefined;
  onChange = (): void => {};
  private redrawTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly slot: Slot<Ticket>;
  private readonly channel: BroadcastChannel;
  private readonly listening = new AbortController();

  constructor(
    link: string,
    settings: RoomSettings,
    private readonly ticket: Ticket,
  ) {
    this.score = ticket.score;
    this.pastRecords = soundRecords(ticket.records);
    this.slot = slotFor(link);
    const connect = (memory: Ticket['memory']): Connection =>
      new Connection({
        link,
        settings,
        identity: ticket.identity,
        memory,
        patienceMs: PATIENCE_MS,
        openSocket: (url) => new WebSocket(url),
        report: (news) => this.hear(news),
      });
    try {
      this.connection = connect(ticket.memory);
    } catch {
      // The stored match does not hold, so it is damaged. The token may still have a place.
      this.connection = connect(undefined);
    }
    this.channel = new BroadcastChannel(ticket.identity.token);
    this.channel.onmessage = ({ data }) => data === 'anyone?' && this.channel.postMessage('here');
    for (const event of ['online', 'offline', 'pageshow', 'visibilitychange']) {
      window.addEventListener(event, () => this.connection.nudge(), {
        signal: this.listening.signal,
      });
    }
  }

  /** Every match so far, the one in hand included. */
  get records(): MatchRecord[] {
    const { match } = this.connection.client;
    const past = this.pastRecords.filter(({ id }) => id !== match?.head.id);
    return match ? [...past, match.draft()] : past;
  }

  close(): void {
    this.connection.close();
    this.channel.close();
    this.listening.abort();
  }

  async leave(): Promise<void> {
    await this.connection.leave();
    this.slot.write(undefined);
  }

  private hear(news: ConnectionNews): void {
    if (news.kind === 'round') {
      this.roundsHeard++;
      this.isDisputed = news.disputed;
    } else if (news.kind === 'over') {
      this.score = addToScore(this.score, news.record);
      this.pastRecords.push(news.record);
    } else if (news.kind === 'failed') this.failure = news.error;
    // Redrawn at most once a frame or two, however fast the other players are.
    this.redrawTimer ??= setTimeout(() => {
      this.redrawTimer = undefined;
      this.onChange();
    }, REDRAW_MS);

    // One who only watches can be told those events again, so need not store each.
    const { memory, match } = this.connection.client;
    if (!match?.isIn && ['sealed', 'seals', 'round'].includes(news.kind)) return;
    const stored = {
      identity: this.ticket.identity,
      score: this.score,
      records: this.pastRecords.slice(-MATCHES_STORED),
      memory: { ...memory, events: [...memory.events] },
    };
    this.slot.write(this.failure && this.failure.code !== 'unreachable' ? undefined : stored);
  }
}
