import { SetupError } from '@rigshop/service-kit/config';
import { errorMessage } from '@rigshop/service-kit/log';
import { runCommand } from '../run-command';
import type { Say } from '../say';
import { PROGRAMS, type ProgramName } from './catalogue';
import { unpackedProgram, unpackFromApt } from './from-apt';
import { atPlace, onPath } from './locate';

/** Homebrew does one thing at a time. */
let brewing: Promise<unknown> = Promise.resolve();

function find(name: ProgramName): string | undefined {
  const { aliases, places } = PROGRAMS[name];
  return [...[name, ...aliases].map(onPath), ...[...places, unpackedProgram(name)].map(atPlace)].find(
    Boolean,
  );
}

async function fetchProgram(name: ProgramName, say: Say): Promise<void> {
  const { title, brew } = PROGRAMS[name];
  if (process.platform === 'linux' && onPath('apt-get')) {
    say(`Getting ${title} from apt, as ${unpackedProgram(name)}`);
    await unpackFromApt(name);
  } else if (onPath('brew')) {
    say(`Getting ${title}: brew install ${brew.join(' ')}`);
    await (brewing = brewing.catch(() => {}).then(() => runCommand('brew', ['install', ...brew])));
  } else {
    throw new Error('there is neither apt nor Homebrew here');
  }
}

function installCommand(name: ProgramName): string {
  const { apt, brew } = PROGRAMS[name];
  if (process.platform === 'darwin') return `brew install ${brew.join(' ')}`;
  if (onPath('dnf'))
    return `sudo dnf install ${apt.replace('postgresql', 'postgresql-server').replace('redis-server', 'redis').replace('-headless-shell', '')}`;
  return `sudo apt-get install ${apt}`;
}

/** The file of a program: the one on this machine, or else one fetched now. */
export async function provide(name: ProgramName, say: Say): Promise<string> {
  let cause = 'it was not where its package puts it';
  if (!find(name))
    await fetchProgram(name, say).catch(
      (error: unknown) => (cause = errorMessage(error).split('\n').at(-1) ?? ''),
    );
  const file = find(name);
  if (file) return file;
  const { title, setting } = PROGRAMS[name];
  throw new SetupError(
    `${title} is missing and could not be fetched (${cause}). Set ${setting}, or run: ${installCommand(name)}`,
  );
}
