import type { RemoteRelease } from '@rigshop/contracts/shell';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { distOf, isRemote, ROOT, type Deployable } from '../workspaces';
import { bundleServer } from './build-service';
import { readManifest, unbundledPackagesOf } from './unbundled';

/** Where Node finds a package from a folder. */
function locate(name: string, from: string): string | undefined {
  const here = path.join(from, 'node_modules', name);
  if (existsSync(here)) return here;
  return from === ROOT ? undefined : locate(name, path.dirname(from));
}

/** Copied rather than installed, so an image has the lock file's versions, checked against its hashes. */
function copyPackages(names: string[], workspace: string, target: string): void {
  const copied = new Set<string>();
  function copy(name: string, from: string, isOptional: boolean): void {
    const folder = locate(name, from);
    if (!folder && !isOptional) throw new Error(`${name} is not installed`);
    if (!folder || copied.has(folder)) return;
    copied.add(folder);
    const place = path.relative(folder.startsWith(workspace + path.sep) ? workspace : ROOT, folder);
    cpSync(folder, path.join(target, place), { recursive: true });
    const { dependencies = {}, optionalDependencies = {} } = readManifest(folder);
    for (const next of Object.keys({ ...dependencies, ...optionalDependencies }))
      copy(next, folder, next in optionalDependencies);
  }
  for (const name of names) copy(name, workspace, false);
}

function assembleServer(name: Deployable, target: string): void {
  const filter = (file: string): boolean => !/(\.map|\.built-from)$/.test(file);
  const workspace = path.join(ROOT, name);
  for (const folder of ['dist', 'templates', 'pictures'].filter((each) =>
    existsSync(path.join(workspace, each)),
  ))
    cpSync(path.join(workspace, folder), path.join(target, folder), { recursive: true, filter });
  copyPackages(Object.keys(unbundledPackagesOf(name)), workspace, target);
}

async function assembleRemote(name: Deployable, target: string): Promise<void> {
  const { release } = JSON.parse(
    readFileSync(path.join(distOf(name), 'release.json'), 'utf8'),
  ) as RemoteRelease;
  for (const entry of [release, 'release.json'])
    cpSync(path.join(distOf(name), entry), path.join(target, 'files', entry), { recursive: true });
  await bundleServer(path.join(ROOT, 'infra/src/remote-host/main.ts'), path.join(target, 'dist/main.js'), {
    minify: true,
    sourcemap: false,
  });
}

/** Fills a folder with all that one part needs to run, and nothing else. Each starts as `node dist/main.js`. */
export async function assemble(name: Deployable | 'tools', target: string): Promise<void> {
  mkdirSync(target, { recursive: true });
  if (readdirSync(target).length > 0) throw new Error(`${target} is not empty`);
  if (name === 'tools') cpSync(path.join(ROOT, 'infra/dist/cli.js'), path.join(target, 'dist/main.js'));
  else if (isRemote(name)) await assembleRemote(name, target);
  else assembleServer(name, target);
  cpSync(path.join(ROOT, 'LICENSE'), path.join(target, 'LICENSE'));
  const { version } = readManifest(ROOT);
  writeFileSync(path.join(target, 'package.json'), JSON.stringify({ name: `@rigshop/${name}`, version }));
}
