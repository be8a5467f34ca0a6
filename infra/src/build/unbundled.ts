import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT, type Deployable } from '../workspaces';

type Ranges = Record<string, string>;

interface Manifest {
  version: string;
  dependencies?: Ranges;
  optionalDependencies?: Ranges;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8')) as Manifest;
}

/**
 * Packages that are native, are read as files, or are large and loaded on first use stay outside the
 * bundles. They are the `dependencies` of the root, because installing the package must fetch just these.
 */
export function unbundledPackages(): string[] {
  return Object.keys(readManifest(ROOT).dependencies ?? {});
}

/** Those that a server needs beside its bundle. */
export function unbundledPackagesOf(name: Deployable): Ranges {
  const own = Object.entries(readManifest(path.join(ROOT, name)).dependencies ?? {});
  return Object.fromEntries(own.filter(([each]) => unbundledPackages().includes(each)));
}
