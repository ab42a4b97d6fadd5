// The entry of a worker thread that plays batches of a simulation.

import { workerData } from 'node:worker_threads';
import { botOfSpec } from '../bots/outside/spec.ts';
import { answerTasks } from '../system/worker-pool.ts';
import { fastPath, generalPath } from './batch.ts';
import type { Batch, SimulationJob } from './run.ts';

const { rules, ending, specs, outside }: SimulationJob = workerData;
const bots = [botOfSpec(rules, specs[0], outside), botOfSpec(rules, specs[1], outside)] as const;
const play = fastPath({ rules, ending, bots }) ?? generalPath({ rules, ending, bots });

answerTasks(({ games, seed }: Batch) => play(games, seed));
