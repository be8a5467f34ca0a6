import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { distOf, ROOT, type Deployable } from '../workspaces';

export type Mode = 'production' | 'development';

/** A workspace and every package that it uses, however indirectly. */
function withPackages(workspace: string): string[] {
  const manifest = JSON.parse(readFileSync(path.join(ROOT, workspace, 'package.json'), 'utf8')) as {
    dependencies?: object;
  };
  const packages = Object.keys(manifest.dependencies ?? {}).filter((name) => name.startsWith('@rigshop/'));
  return [workspace, ...packages.flatMap((name) => withPackages(name.replace('@rigshop', 'packages')))];
}

function filesIn(folder: string): string[] {
  if (!existsSync(path.join(ROOT, folder))) return [];
  return readdirSync(path.join(ROOT, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`],
  );
}

export function sourceFolders(name: Deployable): string[] {
  const folders = [...new Set(withPackages(name))].flatMap((workspace) => [
    `${workspace}/src`,
    `${workspace}/templates`,
  ]);
  return folders.filter((folder) => existsSync(path.join(ROOT, folder)));
}

/** A hash of everything that a build is made from. It names the release, too. */
export function fingerprint(name: Deployable, mode: Mode): string {
  const sources = [...sourceFolders(name), 'infra/src/build']
    .flatMap(filesIn)
    .filter((file) => !file.includes('.test.'));
  const hash = createHash('sha256').update(mode);
  for (const file of [...sources.toSorted(), `${name}/package.json`, 'package-lock.json']) {
    hash.update(file).update(readFileSync(path.join(ROOT, file)));
  }
  return hash.digest('hex').slice(0, 12);
}

export function stampOf(name: Deployable): string {
  return path.join(distOf(name), '.built-from');
}

export function isStale(name: Deployable, mode: Mode): boolean {
  return !existsSync(stampOf(name)) || readFileSync(stampOf(name), 'utf8') !== fingerprint(name, mode);
}
