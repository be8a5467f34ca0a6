import { eventSchemas, openApiDocument } from '@rigshop/contracts/documentation';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { runCommand } from '../run-command';
import { ROOT } from '../workspaces';
import { breakingChanges, withoutRefs, type Contracts } from './breaking-changes';
import { referencePage } from './reference-page';

export function currentContracts(): Contracts {
  return JSON.parse(JSON.stringify({ openApi: openApiDocument(), events: eventSchemas() })) as Contracts;
}

async function contractsAt(commit: string): Promise<Contracts> {
  const show = (file: string): Promise<string> =>
    runCommand('git', ['show', '--end-of-options', `${commit}:docs/api/${file}`], { cwd: ROOT });
  return { openApi: JSON.parse(await show('openapi.json')), events: JSON.parse(await show('events.json')) };
}

/** What holds no further object or list goes on one line. */
function toJson(document: object): string {
  const innermost = /[[{]\n[^[\]{}]*\n *[\]}]/g;
  return `${JSON.stringify(document, null, 1).replace(innermost, (lines) => lines.replace(/\n */g, ' '))}\n`;
}

export function generatedFiles(contracts: Contracts): Record<string, string> {
  return {
    'openapi.json': toJson(contracts.openApi),
    'events.json': toJson(contracts.events),
    'README.md': referencePage(withoutRefs(contracts)),
  };
}

/** Refuses what would break a client that was written against `baseline`, a commit. */
export async function writeContracts(baseline: string | undefined): Promise<void> {
  const contracts = currentContracts();
  const breaks = baseline ? breakingChanges(await contractsAt(baseline), contracts) : [];
  if (breaks.length > 0) {
    const advice =
      'Keep the old form beside the new, or raise the `version` of the route or event. For what was never released: npm run contracts -- --allow-breaking';
    throw new Error([...breaks.slice(0, 25), '', `That breaks clients of ${baseline}. ${advice}`].join('\n'));
  }
  for (const [name, text] of Object.entries(generatedFiles(contracts)))
    await writeFile(path.join(ROOT, 'docs/api', name), text);
}
