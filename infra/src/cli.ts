import { SetupError } from '@rigshop/service-kit/config';
import { benchDocuments } from './bench/documents';
import { benchPages } from './bench/pages';
import { benchStart } from './bench/start';
import { buildStale, runBuilder } from './build/build-stale';
import { say } from './say';
import { start } from './start';
import { DEPLOYABLES, type Deployable } from './workspaces';

const USAGE = `Usage: rigshop <command>

  start            Build what is stale and run the whole shop
  dev              The same, and rebuild and reload whatever changes
  build [name...]  Build the named deployables, or all ten
  contracts        Write the OpenAPI document and the event schemas to docs/api
  bench start      Measure the start from a fresh clone, a second start, and idle memory
  bench pages      Measure the storefront's JavaScript and its Lighthouse scores
  bench documents  Measure payment to invoice, PDFs a second, and memory over 500 PDFs

HOST, PORT, DATA_DIR and the other settings are described in docs/configuration.md.`;

function deployable(name: string): Deployable {
  const found = DEPLOYABLES.find((known) => known === name);
  if (!found)
    throw new SetupError(`There is no deployable called ${name}. Choose from: ${DEPLOYABLES.join(', ')}.`);
  return found;
}

async function main([command = '--help', ...names]: string[]): Promise<void> {
  if (command === '--help' || names.includes('--help')) say(USAGE);
  else if (command === 'start' || command === 'dev')
    await start(command === 'dev' ? 'development' : 'production');
  else if (command === 'build')
    await buildStale(names.length > 0 ? names.map(deployable) : DEPLOYABLES, 'production', say);
  else if (command === 'contracts') await runBuilder(['contracts']);
  else if (command === 'bench' && names[0] === 'start') await benchStart();
  else if (command === 'bench' && names[0] === 'pages') await benchPages();
  else if (command === 'bench' && names[0] === 'documents') await benchDocuments();
  else throw new SetupError(`There is no command called ${command}.\n\n${USAGE}`);
}

main(process.argv.slice(2)).catch((error: unknown) => {
  const explained =
    error instanceof SetupError ? error.message : error instanceof Error ? error.stack : error;
  process.stderr.write(`${String(explained)}\n`);
  process.exit(1);
});
