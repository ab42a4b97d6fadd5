import type { Plan } from '../arena/plan.ts';
import { taskPlayerFor } from '../arena/worker.ts';
import { parseAnyBot } from '../bots/outside/spec.ts';
import type { OutsideOptions } from '../bots/outside/strategy.ts';
import type { NamedBot } from '../bots/spec.ts';
import type { Pair } from '../common/lists.ts';
import type { Ending } from '../referee/ending.ts';
import type { Rules } from '../rules/rules.ts';
import { fastPath, generalPath } from './batch.ts';
import type { Summary } from './summary.ts';

export type Job = { readonly outside: OutsideOptions } & (
  | {
      readonly kind: 'simulation';
      readonly rules: Rules;
      readonly ending: Ending;
      readonly specs: Pair<string>;
    }
  | { readonly kind: 'arena'; readonly plan: Plan }
);

export interface Batch {
  readonly games: number;
  readonly seed: string;
}

export function performerOf(job: Job): (task: never) => unknown {
  const rules = job.kind === 'arena' ? job.plan.rules : job.rules;
  // The label keeps a hand whose name holds "=" from being read as one.
  const botOf = (spec: string): NamedBot => parseAnyBot(rules, `bot=${spec}`, job.outside);
  if (job.kind === 'arena') return taskPlayerFor(job.plan, ({ spec }) => botOf(spec));
  const bots = [botOf(job.specs[0]), botOf(job.specs[1])] as const;
  const play = fastPath(rules, job.ending, bots) ?? generalPath(rules, job.ending, bots);
  return ({ games, seed }: Batch): Summary | Promise<Summary> => play(games, seed);
}
