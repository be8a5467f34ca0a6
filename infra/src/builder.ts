import { errorMessage } from '@rigshop/service-kit/log';
import { writeFile } from 'node:fs/promises';
import { assemble } from './build/assemble';
import { buildRemote } from './build/build-remote';
import { buildService } from './build/build-service';
import { buildShell } from './build/build-shell';
import { fingerprint, stampOf, type Mode } from './build/fingerprint';
import { writeContracts } from './contracts/write-contracts';
import { isRemote, type Deployable } from './workspaces';

async function build(name: Deployable, mode: Mode): Promise<void> {
  const release = fingerprint(name, mode);
  if (name === 'shell') await buildShell(mode, release);
  else if (isRemote(name)) await buildRemote(name, mode, release);
  else await buildService(name, mode);
  await writeFile(stampOf(name), release);
}

function runTask([task, first, second = '']: string[]): Promise<void> {
  if (task === 'contracts') return writeContracts(first);
  if (task === 'assemble') return assemble(first as Deployable | 'tools', second);
  return build(task as Deployable, first as Mode);
}

// A process of its own, so that the bundlers' memory is gone once they are done.
runTask(process.argv.slice(2)).then(
  () => process.exit(0),
  (error: unknown) => {
    process.stderr.write(`${errorMessage(error)}\n`);
    process.exit(1);
  },
);
