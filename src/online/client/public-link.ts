/** 50 bits, for where nothing slows a guesser down. */
export const WORDS_IN_A_PUBLIC_CODE = 6;

const PUBLIC_CODE = new RegExp(`/[a-z]+(-[a-z]+){${WORDS_IN_A_PUBLIC_CODE - 1}}(/info)?$`);

/** Whether that is a public host's room. The code tells, even where nothing answers. */
export function isPublicLink(link: string): boolean {
  return PUBLIC_CODE.test(new URL(link).pathname);
}
