import type { Random } from '../../common/random.ts';
import type { OnlineError } from '../protocol.ts';
import type { RoomTools } from '../room/tools.ts';

export type Delivery = () => void;

/** A room's tools, with all that it says held back until its cause is stored. */
export class Outbox<Peer> implements RoomTools<Peer> {
  readonly isKept = true;
  readonly freshMatchId: () => string;
  readonly random: Random;
  readonly sha256Hex: (text: string) => string;
  /** Told whenever the room says something. */
  onNews = (): void => {};
  private held: Delivery[] = [];

  constructor(readonly direct: RoomTools<Peer>) {
    this.freshMatchId = direct.freshMatchId;
    this.random = direct.random;
    this.sha256Hex = direct.sha256Hex;
  }

  send(peers: readonly Peer[], text: string): void {
    this.hold(() => this.direct.send(peers, text));
    this.onNews();
  }

  sendInParts(peer: Peer, parts: readonly (string | Uint8Array)[]): void {
    this.hold(() => this.direct.sendInParts(peer, parts));
    this.onNews();
  }

  dismiss(peer: Peer, why: OnlineError): void {
    this.hold(() => this.direct.dismiss(peer, why));
    this.onNews();
  }

  hold(delivery: Delivery): void {
    this.held.push(delivery);
  }

  get size(): number {
    return this.held.length;
  }

  /** The oldest go first. */
  deliver(count: number): void {
    for (const delivery of this.held.splice(0, count)) delivery();
  }

  discard(): void {
    this.held = [];
  }
}
