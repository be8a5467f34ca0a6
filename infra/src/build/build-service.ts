import { build } from 'esbuild';
import path from 'node:path';
import { distOf, ROOT, type Deployable } from '../workspaces';
import type { Mode } from './fingerprint';

/** Loaded on first use, so they stay outside the bundle and cost no memory until then. */
const LOADED_LATE = ['puppeteer-core', 'openai', 'sharp', '@zxcvbn-ts/language-common'];

/** One file with its own copy of every package, which also starts faster than a tree of modules. */
export async function buildService(name: Deployable, mode: Mode): Promise<void> {
  await build({
    entryPoints: [path.join(ROOT, name, 'src/main.ts')],
    outfile: path.join(distOf(name), 'main.js'),
    bundle: true,
    platform: 'node',
    target: 'node20',
    external: LOADED_LATE,
    // Names are kept for stack traces. With no comments the file is ASCII, which V8 holds at one byte a character.
    minifyWhitespace: mode === 'production',
    minifySyntax: mode === 'production',
    legalComments: 'external',
    sourcemap: true,
    logLevel: 'silent',
  });
}
