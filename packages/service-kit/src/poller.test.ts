import { eventually } from '@rigshop/infra/testing/eventually';
import { createLog } from './log';
import { startItemPoller } from './poller';

test('an item that always fails holds up none behind it, and is tried again', async () => {
  const due = new Set(['bad', 'first', 'second']);
  const tried: string[] = [];
  const poller = startItemPoller(
    { name: 'Testing', everyMs: 10, log: createLog('test', 'silent') },
    async () => [...due],
    async (id) => {
      tried.push(id);
      if (id === 'bad') throw new Error('Always');
      due.delete(id);
    },
  );
  await eventually(() => expect(tried.slice(0, 5)).toEqual(['bad', 'first', 'second', 'bad', 'bad']));
  await poller.stop();
});
