import { printable } from './words.ts';

/** Text that stays text in HTML or XML, between tags or in a quoted attribute. */
export function escapeMarkup(text: string): string {
  return printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
