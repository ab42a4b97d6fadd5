// The entry of a worker thread that plays a tournament's tasks.

import { workerData } from 'node:worker_threads';
import { botOfSpec } from '../bots/outside/spec.ts';
import type { OutsideOptions } from '../bots/outside/strategy.ts';
import { answerTasks } from '../system/worker-pool.ts';
import { taskPlayerFor } from './pairing-totals.ts';
import type { Plan } from './plan.ts';

const { plan, outside }: { plan: Plan; outside: OutsideOptions } = workerData;

answerTasks(taskPlayerFor(plan, ({ spec }) => botOfSpec(plan.rules, spec, outside)));
