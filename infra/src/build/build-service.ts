import { build } from 'esbuild';
import path from 'node:path';
import { distOf, ROOT, type Deployable } from '../workspaces';
import type { Mode } from './fingerprint';
import { unbundledPackages } from './unbundled';

/** One file with its own copy of every package, which also starts faster than a tree of modules. */
export async function bundleServer(
  entry: string,
  outfile: string,
  { minify, sourcemap }: { minify: boolean; sourcemap: boolean },
): Promise<void> {
  await build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: 'node',
    target: 'node20',
    external: unbundledPackages(),
    // Names are kept for stack traces. With no comments the file is ASCII, which V8 holds at one byte a character.
    minifyWhitespace: minify,
    minifySyntax: minify,
    legalComments: 'external',
    sourcemap,
    logLevel: 'silent',
  });
}

export function buildService(name: Deployable, mode: Mode): Promise<void> {
  const options = { minify: mode === 'production', sourcemap: true };
  return bundleServer(path.join(ROOT, name, 'src/main.ts'), path.join(distOf(name), 'main.js'), options);
}
