import { BUILT_IN_RULES } from '../../rules/built-in.ts';
import { rulesToWordedJson } from '../../rules/json.ts';
import { listWords, plural } from '../../text/words.ts';
import { commandHint } from '../args/command-hint.ts';
import { loadRules } from '../args/values.ts';
import type { Context } from '../context.ts';
import { showDefinitions } from '../terminal/table.ts';
import { showChoices, showWhoBeatsWhom } from '../views/rules.ts';

export async function run({ operands: [nameOrFile], flags, out, log }: Context): Promise<void> {
  if (nameOrFile === undefined) {
    const all = await Promise.all(BUILT_IN_RULES.map((name) => loadRules(name)));
    if (flags.json) return out.json(all.map(rulesToWordedJson));
    showDefinitions(
      out,
      all.map(({ name, labels }) => [name, listWords(labels, 'and', 7)]),
    );
    return out.say(
      '',
      `"${commandHint('rules NAME')}" shows who beats whom. A YAML, JSON, CSV or text file of your own works too.`,
    );
  }
  const rules = await loadRules(nameOrFile, log);
  if (flags.json) return out.json(rulesToWordedJson(rules));
  out.say(`${out.paint.bold(rules.name)}: ${plural(rules.hands.length, 'hand')}`);
  showChoices(out, rules);
  out.say('');
  showWhoBeatsWhom(out, rules);
}
