import type { Random } from '../../common/random.ts';
import type { OnlineError } from '../protocol.ts';

/** All that a room knows of the world. A `Peer` is whatever stands for one connection. */
export interface RoomTools<Peer> {
  send(peers: readonly Peer[], text: string): void;
  /** One message, without a copy of its parts. */
  sendInParts(peer: Peer, parts: readonly (string | Uint8Array)[]): void;
  dismiss(peer: Peer, why: OnlineError): void;
  /** Whether the room outlives its server, which clients are told. */
  readonly isKept?: boolean;
  freshMatchId(): string;
  /** For a knockout's draw and lots. */
  readonly random: Random;
  sha256Hex(text: string): string;
}
