import { eventSchemas, openApiDocument } from '@rigshop/contracts/documentation';
import { errorMessage } from '@rigshop/service-kit/log';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { buildRemote } from './build/build-remote';
import { buildService } from './build/build-service';
import { buildShell } from './build/build-shell';
import { fingerprint, stampOf, type Mode } from './build/fingerprint';
import { isRemote, ROOT, type Deployable } from './workspaces';

async function writeContracts(): Promise<void> {
  const folder = path.join(ROOT, 'docs/api');
  await mkdir(folder, { recursive: true });
  await writeFile(path.join(folder, 'openapi.json'), `${JSON.stringify(openApiDocument(), null, 1)}\n`);
  await writeFile(path.join(folder, 'events.json'), `${JSON.stringify(eventSchemas(), null, 1)}\n`);
}

async function build(name: Deployable, mode: Mode): Promise<void> {
  const release = fingerprint(name, mode);
  if (name === 'shell') await buildShell(mode, release);
  else if (isRemote(name)) await buildRemote(name, mode, release);
  else await buildService(name, mode);
  await writeFile(stampOf(name), release);
}

// A process of its own, so that the bundlers' memory is gone once they are done.
const [task, mode] = process.argv.slice(2);
(task === 'contracts' ? writeContracts() : build(task as Deployable, mode as Mode)).then(
  () => process.exit(0),
  (error: unknown) => {
    process.stderr.write(`${errorMessage(error)}\n`);
    process.exit(1);
  },
);
