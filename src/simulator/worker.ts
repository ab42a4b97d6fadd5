// The entry of a worker thread: it answers each task of its job in turn. Null tells it to stop, and take its bots with it.
import { parentPort, workerData } from 'node:worker_threads';
import { performerOf } from './jobs.ts';

const perform = performerOf(workerData);
let queue = Promise.resolve();
parentPort?.on('message', (task) => {
  if (task === null) process.exit();
  queue = queue.then(async () => parentPort?.postMessage(await perform(task as never)));
});
