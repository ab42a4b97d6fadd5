import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { eventually, JANKEN, scratch, userEnvironment } from './janken.ts';

/** Runs janken in a real terminal, then reports its exit status and the terminal's state. */
export function terminal(args, { columns = 80, env = {}, home = scratch() } = {}) {
  const folder = scratch();
  const [socket, tape] = [join(folder, 'tmux'), join(folder, 'tape')];
  const environment = userEnvironment({
    JANKEN_HOME: home,
    LANG: 'C.UTF-8',
    LC_ALL: 'C.UTF-8',
    ...env,
  });
  const tmux = (...words) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', socket, ...words], {
      env: environment,
      encoding: 'utf8',
    });
  const after = `echo "exit $?"; stty -a | tr ' ' '\\n' | grep -xE -e '-?(icanon|echo)' | xargs echo stty; sleep 60`;
  const script = `trap : INT; '${process.execPath}' '${JANKEN}' ${args}; ${after}`;
  tmux(
    'new-session',
    '-d',
    '-x',
    String(columns),
    '-y',
    '200',
    'sh',
    '-c',
    script,
    ';',
    'pipe-pane',
    `cat > '${tape}'`,
  );
  let isOpen = true;
  function closeWindow() {
    if (isOpen) tmux('kill-server');
    isOpen = false;
  }
  onTestFinished(closeWindow);
  // Joined lines show where the terminal, rather than janken, had to break one.
  const text = (...flags) =>
    tmux('capture-pane', '-p', '-J', '-S', '-', ...flags).replace(/ +$/gm, '');
  return {
    home,
    text,
    closeWindow,
    /** Every byte so far, with the frames that have since been drawn over. */
    stream: () => readFileSync(tape, 'utf8'),
    press: (...keys) => tmux('send-keys', ...keys),
    shows: (pattern) => eventually(() => expect(text()).toMatch(pattern)),
  };
}
