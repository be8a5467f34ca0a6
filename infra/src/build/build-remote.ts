import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import type { RemoteRelease } from '@rigshop/contracts/shell';
import { readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import webpack from 'webpack';
import { distOf, ROOT, shortName, type Deployable } from '../workspaces';
import type { Mode } from './fingerprint';
import { baseConfig, compile, sharedModules } from './webpack';

/** Tabs that were opened before a release still load their files from the older folders. */
const KEPT_RELEASES = 5;

interface Manifest {
  remote: { paths: string[]; serverRendered: boolean; ownFrame?: boolean };
}

function federation(name: Deployable): ConstructorParameters<typeof ModuleFederationPlugin>[0] {
  return {
    name: shortName(name),
    exposes: { './remote': { import: './src/remote.tsx', name: 'remote' } },
    shared: sharedModules({ import: false }),
    shareStrategy: 'loaded-first',
    dts: false,
    dev: false,
    manifest: false,
  };
}

/** Returns the files that the exposed module needs at once. */
async function buildForBrowser(name: Deployable, mode: Mode, folder: string): Promise<string[]> {
  const base = baseConfig(name, 'web', mode);
  const { compilation } = await compile({
    ...base,
    entry: {},
    output: {
      path: folder,
      uniqueName: name,
      publicPath: 'auto',
      chunkFilename: '[name].[contenthash:8].js',
    },
    optimization: {
      ...base.optimization,
      // One stylesheet, lazy routes included, so that any page is styled as the server sends it.
      splitChunks: {
        cacheGroups: { styles: { name: 'styles', type: 'css/mini-extract', chunks: 'all', enforce: true } },
      },
    },
    plugins: [
      ...base.plugins,
      new ModuleFederationPlugin({
        ...federation(name),
        filename: 'remoteEntry.js',
        // The shell lends its federation runtime, which makes each entry a quarter of the size.
        experiments: { externalRuntime: true, optimization: { target: 'web', disableSnapshot: true } },
      }),
    ],
  });
  return compilation.namedChunkGroups.get('remote')?.getFiles() ?? [];
}

/** One file, so that the shell's server has all of a release or none of it. */
async function buildForServer(name: Deployable, mode: Mode, folder: string): Promise<void> {
  await compile({
    ...baseConfig(name, 'async-node', mode),
    entry: {},
    output: { path: folder, uniqueName: name },
    plugins: [
      new ModuleFederationPlugin({
        ...federation(name),
        filename: 'server.js',
        library: { type: 'commonjs-module' },
      }),
      new webpack.optimize.LimitChunkCountPlugin({ maxChunks: 1 }),
    ],
  });
}

async function removeOldReleases(dist: string): Promise<void> {
  const folders = (await readdir(dist, { withFileTypes: true })).filter((entry) => entry.isDirectory());
  const dated = await Promise.all(
    folders.map(async ({ name }) => ({ name, at: (await stat(path.join(dist, name))).mtimeMs })),
  );
  for (const { name } of dated.toSorted((a, b) => b.at - a.at).slice(KEPT_RELEASES)) {
    await rm(path.join(dist, name), { recursive: true });
  }
}

/** A release is an immutable folder. `release.json`, written last, makes it the current one. */
export async function buildRemote(name: Deployable, mode: Mode, release: string): Promise<void> {
  const { remote } = JSON.parse(await readFile(path.join(ROOT, name, 'package.json'), 'utf8')) as Manifest;
  const folder = path.join(distOf(name), release);
  await rm(folder, { recursive: true, force: true });
  const files = (await buildForBrowser(name, mode, folder)).map((file) => `${release}/${file}`);
  if (remote.serverRendered) await buildForServer(name, mode, folder);

  const pointer: RemoteRelease = {
    release,
    paths: remote.paths,
    ownFrame: remote.ownFrame ?? false,
    entry: `${release}/remoteEntry.js`,
    scripts: files.filter((file) => file.endsWith('.js')),
    styles: files.filter((file) => file.endsWith('.css')),
    server: remote.serverRendered ? `${release}/server.js` : null,
  };
  const pointerFile = path.join(distOf(name), 'release.json');
  await writeFile(`${pointerFile}.next`, JSON.stringify(pointer));
  await rename(`${pointerFile}.next`, pointerFile);
  await removeOldReleases(distOf(name));
}
