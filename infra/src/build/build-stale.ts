import { SetupError } from '@rigshop/service-kit/config';
import { errorMessage } from '@rigshop/service-kit/log';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { runCommand } from '../run-command';
import type { Say } from '../say';
import { ROOT, type Deployable } from '../workspaces';
import { isStale, type Mode } from './fingerprint';

const MAX_PARALLEL = 4;

export async function runBuilder(task: string[]): Promise<void> {
  await runCommand(process.execPath, [path.join(ROOT, 'infra/dist/builder.js'), ...task], {
    cwd: ROOT,
  }).catch((error: unknown) => {
    throw new SetupError(`Building ${task[0]} failed.\n${errorMessage(error)}`);
  });
}

/** Builds those whose sources changed, and says which they were. */
export async function buildStale(names: readonly Deployable[], mode: Mode, say: Say): Promise<Deployable[]> {
  const stale = names.filter((name) => isStale(name, mode));
  const waiting = [...stale];

  async function work(): Promise<void> {
    for (let name = waiting.shift(); name; name = waiting.shift()) {
      const began = Date.now();
      await runBuilder([name, mode]);
      say(`Built ${name} in ${((Date.now() - began) / 1000).toFixed(1)} s`);
    }
  }

  if (stale.length > 0) say(`Building ${stale.join(', ')}`);
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), MAX_PARALLEL) }, work));
  return stale;
}
