import { OnlineError, seatReplaced } from '../protocol.ts';
import type { Dealer } from './dealer.ts';
import { GRACE_MS, type RoomMember, type Roster } from './roster.ts';

/** A guest's way back to their place from a new address, where their browser knows nothing. */
export interface SeatPass {
  readonly name: string;
  readonly pass: string;
}

/**
 * Whether guests can reach a room that is behind a tunnel, and who has yet to get back since they
 * could not. The tunnel is the host's, so no guest may lose time or a place by it.
 */
export class Reach<Peer> {
  /** The latest time at which the way in is known to have worked. */
  provenAt = Infinity;
  /** While the server cannot store what happens. */
  isPaused = false;
  private isDown = false;
  /** When the way in last worked, before the latest outage. */
  private lostAt = 0;
  /** Players whose clients have stopped trying during an outage, and who must be called back. */
  private readonly stranded = new Set<RoomMember<Peer>>();
  /** Tokens whose places have gone on under a pass. */
  private readonly retired = new Set<string>();

  constructor(private readonly roster: Roster<Peer>) {}

  /** Whether someone has still to find the room at its new address. */
  get hasMoved(): boolean {
    return this.roster.members.some(({ pass }) => pass !== null);
  }

  get strandedGuests(): RoomMember<Peer>[] {
    return this.roster.guests.filter((guest) => this.stranded.has(guest));
  }

  lose(): void {
    this.isDown = true;
    this.lostAt = this.provenAt;
    for (const guest of this.roster.guests) guest.missedUntil = Infinity;
  }

  /** A client that still tries finds the same address. All else takes as long as people do. */
  regain(now: number): void {
    this.isDown = false;
    for (const guest of this.roster.guests) {
      if (this.hasStoppedTrying(guest, now)) this.stranded.add(guest);
      const comesUnasked = guest.pass === null && !this.stranded.has(guest);
      guest.missedUntil = comesUnasked ? now + GRACE_MS : Infinity;
      guest.awaySince = now;
    }
  }

  /** A pass that has not been used yet stays the same. */
  issuePasses(
    freshPass: () => string,
    guests: RoomMember<Peer>[] = this.roster.guests,
  ): SeatPass[] {
    return guests.map((guest) => {
      guest.pass ??= freshPass();
      return { name: guest.name, pass: guest.pass };
    });
  }

  /** An open socket proves nothing after an outage, but an answer on it does. */
  hear(member: RoomMember<Peer>): void {
    member.missedUntil = 0;
    this.stranded.delete(member);
  }

  miss(member: RoomMember<Peer>): void {
    if (this.isDown || member.pass !== null) member.missedUntil = Infinity;
  }

  /** The member whose token or pass that is. Only one of the two can go on. */
  readmit(token: string): RoomMember<Peer> | undefined {
    if (this.retired.has(token)) throw seatReplaced();
    const member = this.roster.withToken(token);
    if (!member) return undefined;
    if (member.pass === token) this.startAfresh(member, token);
    else if (member.pass !== null) this.retired.add(member.pass);
    member.pass = null;
    this.hear(member);
    return member;
  }

  /** Whether a group may go on without one who holds it up. No match may end by that. */
  mayGiveUpOn({ sat, missedUntil }: RoomMember<Peer>): boolean {
    return (
      missedUntil === Infinity &&
      sat?.dealer.isIn(sat.seat) === true &&
      sat.dealer.canSpare(sat.seat)
    );
  }

  /** Stops or runs a match's clock. Says whether the match must wait for someone who is missed. */
  govern(dealer: Dealer, now: number): boolean {
    const { clock } = dealer;
    const isWaiting = this.roster.members.some(
      ({ sat, missedUntil }) =>
        now < missedUntil && sat?.dealer === dealer && dealer.isIn(sat.seat),
    );
    if (this.isDown || this.isPaused || isWaiting) clock.stopAt(Math.min(now, this.provenAt));
    else clock.run(now);
    return isWaiting;
  }

  /** Whether this outage cut a player off, for longer than their client's patience. */
  private hasStoppedTrying(member: RoomMember<Peer>, now: number): boolean {
    const { peer, sat, awaySince, triesUntil } = member;
    if (peer || !sat?.dealer.isIn(sat.seat) || awaySince < this.lostAt) return false;
    // A client may notice a stalled socket well before we do.
    return now - this.lostAt >= triesUntil - awaySince;
  }

  /** One who comes with a pass has none of what their old tab stored, such as a sealed hand. */
  private startAfresh(member: RoomMember<Peer>, pass: string): void {
    const { sat } = member;
    if (sat?.dealer.withdrawSeal(sat.seat) === false) {
      throw new OnlineError(
        'hand-elsewhere',
        'Your sealed hand is in the tab where you were playing. Paste the new link there. ' +
          'If that tab is gone, the match cannot go on, and nobody wins it.',
      );
    }
    this.retired.add(member.token);
    member.token = pass;
    // Its client knows of no wish for a rematch, and would refuse the seat.
    if (sat) member.ready = false;
  }
}
