/** Bad input. The message names the cause and the way out, and is safe to print as it is. */
export class JankenError extends Error {
  override name = 'JankenError';
}

/** The input was fine, but the work could not be done. */
export class RunError extends JankenError {}
