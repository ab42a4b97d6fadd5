import { storeFrom } from '../../src/cli/open-store.ts';
import { startServer } from '../../src/online/server/server.ts';
import { answerProbes } from './probe.ts';

const [store = 'memory'] = process.argv.slice(2);
const openStore = storeFrom(store, () => {});
answerProbes((await startServer({ bind: '127.0.0.1', port: 0, openStore })).port);
