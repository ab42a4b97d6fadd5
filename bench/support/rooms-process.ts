import { startServer } from '../../src/online/server/server.ts';
import { answerProbes } from './probe.ts';

answerProbes((await startServer({ bind: '127.0.0.1', port: 0 })).port);
