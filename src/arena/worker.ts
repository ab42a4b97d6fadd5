// The entry of a worker thread that plays a tournament's tasks.

import { workerData } from 'node:worker_threads';
import { botsBySpec } from '../bots/outside/spec.ts';
import { answerTasks } from '../system/worker-pool.ts';
import { type ArenaJob, taskPlayerFor } from './task-player.ts';

const job: ArenaJob = workerData;
const botOf = botsBySpec(job.rules, job.outside);

answerTasks(taskPlayerFor(job, ({ spec }) => botOf(spec)));
