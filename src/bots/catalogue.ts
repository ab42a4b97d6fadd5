import type { BotEntry } from './bot.ts';
import { random } from './random.ts';

export const CATALOGUE: readonly BotEntry[] = [random];
