import { eventually } from '@rigshop/infra/testing/eventually';
import { once } from 'node:events';
import { createLog } from './log';
import { startItemPoller, startPoller } from './poller';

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

test('a round that is under way is told of the stop, and is waited for', async () => {
  const steps = [];
  const poller = startPoller(
    { name: 'Testing', everyMs: 10, log: createLog('test', 'silent') },
    async (stopping) => {
      steps.push(`began, stopping: ${stopping.aborted}`);
      await once(stopping, 'abort');
      steps.push('ended');
    },
  );
  await poller.stop();
  expect(steps).toEqual(['began, stopping: false', 'ended']);
});
