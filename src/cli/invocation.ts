/** A janken command line as this user would type it, which in a checkout is through npm. */
export function typed(args: string): string {
  const { npm_lifecycle_event: script, npm_package_name: name } = process.env;
  if (script === 'start' && name === 'janken') return args === '' ? 'npm start' : `npm start -- ${args}`;
  return `janken ${args}`.trimEnd();
}

/** Text as one word of a shell command. */
export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
