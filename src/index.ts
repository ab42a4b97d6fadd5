// The library: all that a browser gets, and what needs Node.

import type { JoinOptions, RoomRecord } from './browser.ts';
import { playInRoom } from './library/rooms.ts';
import { openSocket } from './online/client/node-socket.ts';

export type { Results as ArenaResults } from './arena/standings.ts';
export * from './browser.ts';
export { type ArenaOptions, runArena, type SimulateOptions, simulate } from './library/workers.ts';
export type { Simulation } from './simulator/simulation.ts';

/** Plays one match in a room, and resolves to its record. */
export function joinRoom(link: string, options: JoinOptions): Promise<RoomRecord> {
  return playInRoom(link, options, openSocket);
}
