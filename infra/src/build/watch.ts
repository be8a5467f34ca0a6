import { errorMessage } from '@rigshop/service-kit/log';
import { readdirSync, watch, type FSWatcher } from 'node:fs';
import path from 'node:path';
import type { Shop } from '../launcher/shop';
import type { Say } from '../say';
import { DEPLOYABLES, isServer, ROOT } from '../workspaces';
import { buildStale } from './build-stale';
import { sourceFolders } from './fingerprint';

const SETTLE_MS = 150;

function withSubfolders(folder: string): string[] {
  const inside = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return [folder, ...inside.flatMap(({ name }) => withSubfolders(path.join(folder, name)))];
}

/** A rebuilt server is restarted. A rebuilt remote needs nothing: the shell finds its new release, and open pages reload. */
export function rebuildOnChange(shop: Shop, say: Say): void {
  let rebuilding = Promise.resolve();
  let settling: NodeJS.Timeout | undefined;
  let watchers: FSWatcher[] = [];

  async function rebuild(): Promise<void> {
    watchFolders();
    for (const name of DEPLOYABLES) {
      try {
        const built = await buildStale([name], 'development', say);
        if (built.length === 0 || !isServer(name)) continue;
        await shop.part(name).stop();
        await shop.part(name).start();
        say(`Restarted ${name}`);
      } catch (error) {
        say(errorMessage(error));
      }
    }
  }

  function onChange(): void {
    clearTimeout(settling);
    settling = setTimeout(() => {
      rebuilding = rebuilding.then(rebuild);
    }, SETTLE_MS);
  }

  // Folder by folder: on Linux a recursive watch loses a file once an editor has saved it by renaming.
  function watchFolders(): void {
    const previous = watchers;
    const sources = [...new Set(DEPLOYABLES.flatMap(sourceFolders))];
    watchers = sources
      .flatMap((folder) => withSubfolders(path.join(ROOT, folder)))
      .map((folder) => watch(folder, onChange));
    for (const watcher of previous) watcher.close();
  }

  watchFolders();
}
