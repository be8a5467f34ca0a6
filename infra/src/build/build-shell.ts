import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import { cp, writeFile } from 'node:fs/promises';
import path from 'node:path';
import webpack from 'webpack';
import { distOf, ROOT } from '../workspaces';
import type { Mode } from './fingerprint';
import { subsetFonts } from './subset-fonts';
import { baseConfig, compile, sharedModules } from './webpack';

/** No remote is named here: the shell learns of them from its config, at run time. */
const FEDERATION = {
  name: 'shell',
  shared: sharedModules({ eager: true }),
  shareStrategy: 'loaded-first',
  dts: false,
  dev: false,
  manifest: false,
} as const;

/** Without this alias, lending the runtime to the remotes bundles it twice, as CommonJS and as ESM. */
const RUNTIME_CORE = path.join(ROOT, 'node_modules/@module-federation/runtime-core/dist/index.js');

/** React Router's `exports` name only its development build, with the warnings in it. */
const ROUTER = path.join(ROOT, 'node_modules/react-router/dist');

/** Apart from the federation's runtime, so that it stays tiny. Answers with its address. */
async function buildFirstScript(mode: Mode): Promise<string> {
  const { compilation } = await compile({
    ...baseConfig('shell', 'web', mode),
    cache: false,
    entry: { first: './src/browser/early-presses.ts' },
    output: { path: path.join(distOf('shell'), 'assets'), filename: '[name].[contenthash:8].js' },
  });
  return `/assets/${compilation.entrypoints.get('first')?.getFiles()[0]}`;
}

async function buildForBrowser(mode: Mode, release: string): Promise<void> {
  const base = baseConfig('shell', 'web', mode);
  const { compilation } = await compile({
    ...base,
    entry: { shell: './src/browser/main.tsx' },
    output: {
      path: path.join(distOf('shell'), 'assets'),
      publicPath: '/assets/',
      filename: '[name].[contenthash:8].js',
      uniqueName: 'shell',
      clean: true,
    },
    resolve: {
      ...base.resolve,
      alias: {
        '@module-federation/runtime-tools/runtime-core$': RUNTIME_CORE,
        '@module-federation/runtime-core$': RUNTIME_CORE,
        [path.join(ROUTER, 'development')]: path.join(ROUTER, mode),
      },
    },
    plugins: [
      ...base.plugins,
      subsetFonts,
      new ModuleFederationPlugin({
        ...FEDERATION,
        experiments: { provideExternalRuntime: true, optimization: { target: 'web', disableSnapshot: true } },
      }),
    ],
  });
  await cp(path.join(ROOT, 'shell/src/public'), path.join(distOf('shell'), 'assets'), { recursive: true });
  const entry = compilation.entrypoints.get('shell')?.getFiles() ?? [];
  const others = Object.keys(compilation.assets).filter((file) => /\.(woff2|svg)$/.test(file));
  const files = [...entry, ...others].map((file) => `/assets/${file}`);
  const firstScript = await buildFirstScript(mode);
  await writeFile(path.join(distOf('shell'), 'assets.json'), JSON.stringify({ release, firstScript, files }));
}

async function buildForServer(mode: Mode): Promise<void> {
  await compile({
    ...baseConfig('shell', 'async-node', mode),
    entry: { main: './src/server/main.ts' },
    output: { path: distOf('shell'), uniqueName: 'shell' },
    plugins: [
      new ModuleFederationPlugin(FEDERATION),
      new webpack.optimize.LimitChunkCountPlugin({ maxChunks: 1 }),
    ],
  });
}

export async function buildShell(mode: Mode, release: string): Promise<void> {
  await buildForBrowser(mode, release);
  await buildForServer(mode);
}
