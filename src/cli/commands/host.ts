import { JankenError } from '../../common/errors.ts';
import { createRoom } from '../../online/client/requests.ts';
import { codeOf, parseServerUrl } from '../../online/link.ts';
import { DEFAULT_TURN_TIME, MAX_TURN_TIME, type RoomSettings } from '../../online/settings.ts';
import { type AnyEnding, MAX_SEATS } from '../../referee/ending.ts';
import { parseCount } from '../../text/numbers.ts';
import { listWords } from '../../text/words.ts';
import { commandHint } from '../args/command-hint.ts';
import { ENDING_FLAGS } from '../args/flags.ts';
import { choiceFrom, endingFrom, loadRules } from '../args/values.ts';
import type { Context } from '../context.ts';
import { lanAddresses } from '../lan-addresses.ts';
import { participantFrom } from '../room/participant.ts';
import { playInRoom } from '../room/room-session.ts';
import { StoredSeat } from '../room/stored-seat.ts';
import { isWildcard, listen, urlOf } from '../start-server.ts';
import { showQr } from '../terminal/qr.ts';
import type { Screen } from '../terminal/screen.ts';

export async function run(context: Context): Promise<void> {
  const { flags, screen, log, stop } = context;
  const settings = await settingsFrom(context);
  const participant = await participantFrom(context, settings);

  if (flags.server !== undefined) {
    if (flags.bind !== undefined || flags.port !== undefined) {
      throw new JankenError(
        '--bind and --port are for the built-in server, which --server replaces. Drop one or the other.',
      );
    }
    const link = await createRoom(parseServerUrl(flags.server), settings);
    return playInRoom(context, {
      link,
      settings,
      participant,
      storage: await StoredSeat.forRoom(link),
      onEntering: () => invite(screen, link),
    });
  }

  const { bind = '0.0.0.0' } = flags;
  const server = await listen(flags, { bind }, true);
  try {
    const link = await createRoom(
      urlOf(isWildcard(bind) ? '127.0.0.1' : bind, server.port),
      settings,
    );
    const [address = '127.0.0.1', ...others] = isWildcard(bind) ? lanAddresses() : [bind];
    const onEntering = (): void => {
      invite(screen, urlOf(address, server.port) + codeOf(link));
      screen.note(describeReach(address, others, server.port));
    };
    await playInRoom(context, { link, settings, participant, onEntering });
    // The others take a moment to confirm that they have the result.
    await stop.pause(200);
    if (server.isNeeded() && !stop.requested) {
      log.say('The server stays until the others have their result. Ctrl-C ends it now.');
      await screen.flush();
      await log.flush();
      while (server.isNeeded() && !stop.requested) await stop.pause(200);
    }
  } finally {
    await server.stop('The host has closed the room.');
  }
}

async function settingsFrom({ flags, givenFlags, log }: Context): Promise<RoomSettings> {
  const players = parseCount(flags.players ?? '2', '--players', { min: 2, max: MAX_SEATS });
  const pick = choiceFrom(flags.pick ?? 'winner', '--pick', ['winner', 'loser']);
  const turnTime = parseCount(
    flags['turn-time']?.replace(/s$/, '') ?? `${DEFAULT_TURN_TIME}`,
    '--turn-time',
    {
      max: MAX_TURN_TIME,
    },
  );
  const isGroup = players > 2 || pick === 'loser';
  const refused = ENDING_FLAGS.filter((name) => name in givenFlags).map((name) => `--${name}`);
  if (isGroup && refused.length > 0) {
    throw new JankenError(
      `A group match is one elimination, so it takes no ending. Drop ${listWords(refused)}.`,
    );
  }
  const ending: AnyEnding = isGroup ? { kind: 'elimination', pick } : endingFrom(flags);
  return { rules: await loadRules(flags.rules, log), ending, players, turnTime };
}

function invite(screen: Screen, link: string): void {
  showQr(screen, link);
  screen.say('', 'Send this link:');
  screen.verbatim(screen.paint.bold(link));
  screen.note(`It opens in any browser. In a terminal, it goes after "${commandHint('join')}".`);
}

function describeReach(address: string, others: readonly string[], port: number): string {
  if (/^(127\.|::1$|localhost$)/.test(address))
    return `Listening on port ${port}, for this machine only.`;
  const alternatives =
    others.length > 0 ? ` If that address fails, try ${listWords(others, 'or')}.` : '';
  const reach = `Listening on your local network (LAN), port ${port}.`;
  return `${reach} Anyone there who has the link can join.${alternatives}`;
}
