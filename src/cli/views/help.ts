import { commandHint } from '../args/command-hint.ts';
import { COMMANDS, type Command, DEFAULT_COMMAND } from '../args/command-table.ts';
import { COMMON_FLAGS, FLAGS, type Flag } from '../args/flags.ts';
import type { Screen } from '../terminal/screen.ts';
import { showDefinitions } from '../terminal/table.ts';

function usageOf({ name, operands }: Command): string {
  return [name, ...operands].join(' ');
}

function showFlags(screen: Screen, command: Command): void {
  const rows = [...command.flags, ...COMMON_FLAGS].map((name): [string, string] => {
    const { value, short, help }: Flag = FLAGS[name];
    const fallback = command.defaults?.[name];
    const syntax = `${short ? `-${short}, ` : ''}--${name}${value ? ` ${value}` : ''}`;
    return [syntax, fallback ? `${help} (default: ${fallback})` : help];
  });
  showDefinitions(screen, rows);
}

export function showHelp(screen: Screen, command: Command | undefined): void {
  if (command) {
    screen.say(`Usage: janken ${usageOf(command)} [FLAGS]`, '', `${command.summary}.`);
    screen.heading('Flags');
    showFlags(screen, command);
    if (command.examples.length > 0) screen.heading('Examples');
    for (const example of command.examples)
      screen.verbatim(`  ${commandHint(`${command.name} ${example}`)}`);
    return;
  }
  screen.say(
    'Usage: janken [COMMAND] [FLAGS]',
    '',
    'Rock-paper-scissors, with proof that nobody peeked.',
  );
  screen.heading('Commands');
  showDefinitions(
    screen,
    COMMANDS.map((each) => [usageOf(each), each.summary]),
  );
  screen.heading(`Flags of ${DEFAULT_COMMAND.name}`);
  showFlags(screen, DEFAULT_COMMAND);
  screen.say('', `"${commandHint('COMMAND --help')}" tells more, and --version tells the version.`);
}
