import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { endProcess } from './data-dir';
import { recordOf } from './process-record';

test('a PostgreSQL that is slow to stop is told to quit, with its children, before it is killed', async () => {
  const slow = spawn(process.execPath, [
    '--eval',
    "process.on('SIGINT', () => {}).on('SIGQUIT', () => process.exit(3)).stdin.resume(); console.log('up')",
  ]);
  await once(slow.stdout, 'data');
  const ended = once(slow, 'exit');
  await endProcess(recordOf(slow.pid ?? 0), 'SIGINT', 2000);
  expect(await ended).toEqual([3, null]);
});
