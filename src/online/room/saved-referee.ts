// A referee's totals as plain data, so that a match goes on without its rounds being played again.

import { Duel } from '../../referee/duel.ts';
import { Order } from '../../referee/order.ts';
import type { Referee } from '../../referee/referee.ts';

export interface SavedReferee {
  readonly fields: Partial<Referee | Duel | Order>;
  readonly forfeiters?: readonly number[];
}

export function saveReferee(referee: Referee): SavedReferee {
  const { roundsPlayed, outcome, winner, active, loser, order } = referee;
  if (referee instanceof Duel) {
    const { wins, points, streakHolder, streakLength } = referee;
    return { fields: { roundsPlayed, outcome, winner, wins, points, streakHolder, streakLength } };
  }
  const fields = { roundsPlayed, outcome, winner, active, loser, order };
  return referee instanceof Order
    ? { fields: { ...fields, parts: referee.parts }, forfeiters: [...referee.forfeiters] }
    : { fields };
}

/** Into a new referee of the same rules, ending and seats. */
export function loadReferee(referee: Referee, { fields, forfeiters = [] }: SavedReferee): void {
  Object.assign(referee, fields);
  if (referee instanceof Order) for (const seat of forfeiters) referee.forfeiters.add(seat);
}
