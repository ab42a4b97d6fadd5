import { join } from 'node:path';
import { parseBot } from '../../src/bots/spec.ts';
import { loadRules } from '../../src/cli/args/values.ts';
import { appendRecord } from '../../src/history/write.ts';
import { SoloSession } from '../../src/match/solo-session.ts';
import { defineEnding } from '../../src/referee/ending.ts';
import { scratchFolder } from './measure.ts';

/** A data folder whose history holds that many matches, really played and sealed. */
export async function folderWithHistory(matches: number, count = 1): Promise<string> {
  const folder = scratchFolder();
  const rules = await loadRules('classic');
  const ending = defineEnding({ kind: 'rounds', count });
  const session = new SoloSession({
    rules,
    ending,
    opponent: parseBot(rules, 'random'),
    name: 'you',
  });
  for (let round = 0; round < matches * count; round++) {
    session.seal();
    const { finished } = session.play(round % 3);
    if (finished) appendRecord(join(folder, 'history.jsonl'), finished);
  }
  return folder;
}
