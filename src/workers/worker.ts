// The entry of a worker thread: it answers each task of its job in turn.
import { parentPort, workerData } from 'node:worker_threads';
import { batchPlayerFor } from './jobs.ts';

const perform = batchPlayerFor(workerData);
parentPort?.on('message', (task) => parentPort?.postMessage(perform(task)));
