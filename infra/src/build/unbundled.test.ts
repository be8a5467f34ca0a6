import { readFileSync } from 'node:fs';
import path from 'node:path';
import { distOf, SERVERS } from '../workspaces';
import { unbundledPackages, unbundledPackagesOf } from './unbundled';

test.each(SERVERS.filter((name) => name !== 'shell'))(
  "%s's image has each package that its bundle loads, also on first use",
  (name) => {
    const bundle = readFileSync(path.join(distOf(name), 'main.js'), 'utf8');
    const loaded = unbundledPackages().filter((each) => RegExp(`\\("${each}["/]`).test(bundle));
    expect(Object.keys(unbundledPackagesOf(name))).toEqual(expect.arrayContaining(loaded));
  },
);
