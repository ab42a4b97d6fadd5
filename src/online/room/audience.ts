// Who hears what in a room: its members, and big screens, which only watch.

import { OnlineError } from '../protocol.ts';
import type { Dealer } from './dealer.ts';

const MAX_SCREENS = 20;
/** A screen is no member, and members count from 1. */
export const NOBODY = 0;

export interface Viewer<Peer> {
  readonly id: number;
  readonly peer: Peer | null;
  /** What its client can do beyond protocol 1. */
  readonly features: readonly string[];
  /** A match whose start was forgotten before it came. */
  cameTooLateFor?: Dealer;
}

/** One who cannot follow a match hears nothing of it, and waits for the next. */
export function canFollow(
  { id, features, cameTooLateFor }: Viewer<unknown>,
  dealer: Dealer,
): boolean {
  if (dealer.members.includes(id)) return true;
  return (
    dealer.isPublic &&
    dealer !== cameTooLateFor &&
    dealer.features.every((name) => features.includes(name))
  );
}

export class Audience<Peer> {
  /** A screen may reconnect, and will then need what it missed. */
  hasHadScreen = false;
  private screens: readonly Viewer<Peer>[] = [];

  constructor(private readonly roster: { readonly members: readonly Viewer<Peer>[] }) {}

  get hasScreen(): boolean {
    return this.screens.length > 0;
  }

  get everyone(): Peer[] {
    return this.peersWho(() => true);
  }

  of(dealer: Dealer): Peer[] {
    return this.peersWho((viewer) => canFollow(viewer, dealer));
  }

  addScreen(peer: Peer, features: readonly string[]): Viewer<Peer> {
    if (this.screens.length >= MAX_SCREENS)
      throw new OnlineError('full', `This room has ${MAX_SCREENS} big screens already. Close one.`);
    const screen = { id: NOBODY, peer, features };
    this.screens = [...this.screens, screen];
    this.hasHadScreen = true;
    return screen;
  }

  dropScreen(peer: Peer): void {
    if (this.hasScreen) this.screens = this.screens.filter((screen) => screen.peer !== peer);
  }

  private peersWho(isWanted: (viewer: Viewer<Peer>) => boolean): Peer[] {
    const peers: Peer[] = [];
    for (const viewers of [this.roster.members, this.screens])
      for (const viewer of viewers)
        if (viewer.peer !== null && isWanted(viewer)) peers.push(viewer.peer);
    return peers;
  }
}
