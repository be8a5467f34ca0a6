import { existsSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import { runCommand } from '../run-command';
import { PROGRAMS, type ProgramName } from './catalogue';
import { atPlace } from './locate';

/** As root it must lie outside the home folder, because PostgreSQL runs as another user. */
function cacheFolder(): string {
  if (process.getuid?.() === 0) return '/var/cache/rigshop';
  return path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'), 'rigshop');
}

export function unpackedProgram(name: ProgramName): string {
  return path.join(cacheFolder(), name, 'run', name);
}

/** Runs an unpacked program with the libraries that came with it, and with its fonts where the system has none. */
function wrapper(pathInPackage: string): string {
  return `#!/bin/sh
root="$(dirname "$0")/.."
for folder in "$root"/lib/*-linux-* "$root"/usr/lib/*-linux-* "$root"/usr/lib/*-linux-*/pulseaudio; do
  LD_LIBRARY_PATH="$folder\${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
done
export LD_LIBRARY_PATH
[ -e /etc/fonts/fonts.conf ] || export FONTCONFIG_PATH="$root/etc/fonts" XDG_DATA_HOME="$root/usr/share"
exec "$root${pathInPackage}" "$@"
`;
}

async function writeWrappers(name: ProgramName, tree: string): Promise<void> {
  const { places, companions, apt } = PROGRAMS[name];
  const program = places.map((place) => atPlace(tree + place)).find(Boolean);
  if (!program) throw new Error(`this system's ${apt} package does not hold the program`);
  await mkdir(path.join(tree, 'run'), { recursive: true });
  for (const each of [name, ...companions]) {
    const file = each === name ? program : path.join(path.dirname(program), each);
    // A companion that comes in a package that the machine already has is found on the PATH.
    if (!existsSync(file)) continue;
    const script = wrapper(file.slice(tree.length));
    await writeFile(path.join(tree, 'run', each), script, { mode: 0o755 });
  }
  await runCommand(path.join(tree, 'run', name), ['--version']);
}

/**
 * Downloads a package with whatever it lacks, and unpacks them into the cache. Nothing is installed,
 * so it needs no root and sets up no system-wide service.
 */
export async function unpackFromApt(name: ProgramName): Promise<void> {
  await mkdir(cacheFolder(), { recursive: true });
  const work = await mkdtemp(path.join(cacheFolder(), 'download-'));
  const lists = path.join(work, 'lists');
  const archives = path.join(work, 'archives');
  const tree = path.join(work, 'tree');
  const privately = [
    `Dir::State::lists=${lists}`,
    `Dir::Cache=${work}`,
    'Debug::NoLocking=1',
    'Acquire::Languages=none',
  ];
  const aptGet = (...args: string[]): Promise<string> =>
    runCommand('apt-get', [...privately.flatMap((option) => ['-o', option]), '-qq', ...args]);

  try {
    await chmod(work, 0o755);
    for (const folder of [lists, archives]) await mkdir(path.join(folder, 'partial'), { recursive: true });
    await aptGet('update');
    const onlyThis = ['--download-only', '--reinstall', '--no-install-recommends', '--yes'];
    await aptGet('install', ...onlyThis, PROGRAMS[name].apt);
    for (const file of (await readdir(archives)).filter((entry) => entry.endsWith('.deb'))) {
      await runCommand('dpkg', ['--extract', path.join(archives, file), tree]);
    }
    await writeWrappers(name, tree);
    await rename(tree, path.join(cacheFolder(), name)).catch((error: unknown) => {
      // Another shop fetched it meanwhile.
      if (!existsSync(unpackedProgram(name))) throw error;
    });
  } finally {
    await rm(work, { recursive: true, force: true });
  }
}
