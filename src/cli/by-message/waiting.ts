// The matches that wait: listing them, claiming a forfeit, and dropping one.

import { JankenError } from '../../common/errors.ts';
import { canClaim, claimableAt, outgoing } from '../../match/by-message/exchange.ts';
import {
  isSettled,
  isWaiting,
  type Mailbox,
  type MessageMatch,
  opponentOf,
} from '../../match/by-message/mailbox.ts';
import { recordOf } from '../../match/by-message/result.ts';
import { describeClaim, describeWait } from '../../messages/by-message.ts';
import { describeEnding } from '../../messages/match.ts';
import { rulesToJson } from '../../rules/rules.ts';
import { quote } from '../../text/quoting.ts';
import { listWords } from '../../text/words.ts';
import { commandHint } from '../args/command-hint.ts';
import type { Context } from '../context.ts';
import { RecordKeeper } from '../save-record.ts';
import { localTime } from '../views/record.ts';
import { NOTHING, type Report, shortId } from './report.ts';

function timeOf(date: Date): string {
  return localTime(date.toISOString()).join(' ');
}

/** How and when the friend can claim, unless that is not theirs to do. */
export function describeClaiming(match: MessageMatch): string | undefined {
  const from = claimableAt(match);
  if (!from || match.isClaimed) return undefined;
  const when = canClaim(match, new Date()) ? 'A day has passed, so' : `From ${timeOf(from)},`;
  return `${when} "${commandHint(`challenge --claim ${shortId(match)}`)}" claims a forfeit.`;
}

function summaryOf(match: MessageMatch): object {
  const { id, seat, rules, challenge, answer, isClaimed = false } = match;
  return {
    id,
    startedAt: challenge.startedAt,
    seat,
    names: [challenge.name, ...(answer ? [answer.name] : [])],
    rules: rulesToJson(rules),
    ending: challenge.ending,
    waitingFor: answer ? 'reveal' : 'answer',
    claimableAt: claimableAt(match) ?? null,
    claimed: isClaimed,
    message: outgoing(match),
  };
}

export function listWaiting({ flags, out }: Context, mailbox: Mailbox): void {
  const waiting = mailbox.all().filter(isWaiting);
  if (flags.json) {
    out.json({ waiting: waiting.map(summaryOf) });
    return;
  }
  if (waiting.length === 0) out.say(`No match is waiting. Start one: ${commandHint('challenge')}`);
  for (const match of waiting) {
    const { seat, rules, challenge, isClaimed } = match;
    const { startedAt, ending } = challenge;
    const game = `${rules.name}, ${describeEnding(ending, rules)}`;
    out.say(`Match ${shortId(match)}, ${localTime(startedAt).join(' ')}: ${game}`);
    out.say(out.paint.bold(`${describeWait(seat, opponentOf(match), isClaimed)}.`));
    const claiming = describeClaiming(match);
    if (claiming) out.say(claiming);
    out.note('Your message, to send:');
    out.verbatim(outgoing(match) ?? '', '');
  }
}

function waitingMatch(mailbox: Mailbox, start: string): MessageMatch {
  const found = mailbox
    .all()
    .filter(
      (match) =>
        (isWaiting(match) || !isSettled(match)) && match.id.startsWith(start.toLowerCase()),
    );
  if (found[0] && found.length === 1) return found[0];
  const ids = found.map(({ id }) => id);
  throw new JankenError(
    found.length > 1
      ? `${quote(start)} could be ${listWords(ids, 'or', 3)}. Type more of the id.`
      : `No waiting match has an id that starts with ${quote(start)}. ` +
          `"${commandHint('challenge --list')}" lists them.`,
  );
}

export async function claim(context: Context, mailbox: Mailbox, id: string): Promise<Report> {
  let match = waitingMatch(mailbox, id);
  const from = claimableAt(match);
  if (!from) {
    throw new JankenError(
      'Only a friend who waits for the reveal can claim a forfeit. ' +
        `"${commandHint(`challenge --drop ${shortId(match)}`)}" takes it off the list.`,
    );
  }
  const isNew = !match.isClaimed;
  if (isNew && !canClaim(match, new Date())) {
    const { name } = match.challenge;
    throw new JankenError(
      `${name} has a day to send the reveal. You can claim from ${timeOf(from)}.`,
    );
  }
  if (isNew) match = mailbox.add({ id: match.id, isClaimed: true });
  const record = recordOf(match);
  if (record && isNew) await new RecordKeeper(context).save(record);
  context.screen.say(describeClaim(null));
  return { message: null, record };
}

export function drop({ screen }: Context, mailbox: Mailbox, id: string): Report {
  const match = mailbox.add({ id: waitingMatch(mailbox, id).id, isDropped: true });
  screen.say(`Match ${shortId(match)} is off the list. A late message would still settle it.`);
  return NOTHING;
}
