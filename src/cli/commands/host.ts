import { JankenError, RunError } from '../../common/errors.ts';
import { createRoom, fetchRoom } from '../../online/client/requests.ts';
import { parseServerUrl } from '../../online/link.ts';
import { DEFAULT_TURN_TIME, MAX_TURN_TIME, type RoomSettings } from '../../online/settings.ts';
import { findProvider, ownCommand, type Provider } from '../../online/tunnel/providers.ts';
import { type AnyEnding, MAX_SEATS } from '../../referee/ending.ts';
import { parseCount } from '../../text/numbers.ts';
import { listWords } from '../../text/words.ts';
import { ENDING_FLAGS, type Flags } from '../args/flags.ts';
import { choiceFrom, endingFrom, loadRules } from '../args/values.ts';
import type { Context } from '../context.ts';
import { byMessage, invite } from '../room/invitation.ts';
import { hostInPublic, hostOnNetwork } from '../room/own-room.ts';
import { participantFrom } from '../room/participant.ts';
import { playInRoom } from '../room/room-session.ts';
import { StoredSeat } from '../room/stored-seat.ts';
import { publicUrlFrom } from '../start-server.ts';

export async function run(context: Context): Promise<void> {
  const { flags, screen } = context;
  refuseConflicts(flags);
  const fixedAddress = publicUrlFrom(flags);
  const settings = await settingsFrom(context);
  const table = { settings, participant: await participantFrom(context, settings) };

  if (flags.server !== undefined) {
    const link = await createRoom(parseServerUrl(flags.server), settings);
    const { publicLink } = await fetchRoom(link);
    const storage = await StoredSeat.forRoom(link);
    const onEntering = (): void => invite(screen, publicLink);
    return playInRoom(context, { ...table, link, storage, onEntering });
  }
  const provider = providerFrom(flags);
  return provider || fixedAddress
    ? hostInPublic(context, table, { provider, fixedAddress })
    : hostOnNetwork(context, table);
}

function refuseConflicts(flags: Flags): void {
  const [way, otherWay] = (['public', 'tunnel', 'public-url'] as const).filter(
    (name) => flags[name] !== undefined,
  );
  if (flags.server !== undefined && way) {
    throw new JankenError(
      `--${way} lets guests reach this machine, and --server puts the room on another. Drop one.`,
    );
  }
  if (flags.server !== undefined && (flags.bind !== undefined || flags.port !== undefined)) {
    throw new JankenError(
      '--bind and --port are for the built-in server, which --server replaces. Drop one or the other.',
    );
  }
  if (way === 'public' && otherWay) {
    throw new JankenError(
      `--public finds a tunnel by itself, and --${otherWay} names your own. Drop one.`,
    );
  }
}

function providerFrom(flags: Flags): Provider | undefined {
  if (flags.tunnel?.trim() === '')
    throw new JankenError('--tunnel needs a command that opens a tunnel to {port}.');
  if (flags.tunnel !== undefined) return ownCommand(flags.tunnel);
  if (!flags.public) return undefined;
  const provider = findProvider(process.env);
  if (provider) return provider;
  const wayOut = `Install one, or play ${byMessage()}.`;
  throw new RunError(`--public needs cloudflared or ssh, and neither is on your PATH. ${wayOut}`);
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
