import { errorMessage } from '@rigshop/service-kit/log';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { runCommand } from '../run-command';
import { ROOT } from '../workspaces';

export interface Launch {
  /** All that it has printed so far. */
  output(): string;
  pid: number | undefined;
  /** True once the shop is open, false if the command ended first. */
  opened: Promise<boolean>;
  exitCode: Promise<number | null>;
  signal(name: NodeJS.Signals): void;
}

/** Runs what `npm start` runs, with none of the developer's own settings. */
export function launch(environment: NodeJS.ProcessEnv, checkout = ROOT): Launch {
  const { PATH, HOME, TMPDIR, XDG_CACHE_HOME, CHROMIUM_PATH } = process.env;
  const child = spawn(process.execPath, [path.join(checkout, 'infra/bin/rigshop.mjs'), 'start'], {
    env: { PATH, HOME, TMPDIR, XDG_CACHE_HOME, CHROMIUM_PATH, ...environment },
  });
  let output = '';
  const exitCode = once(child, 'close').then(([code]) => code as number | null);
  const opened = new Promise<boolean>((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on(
        'data',
        (chunk: Buffer) => (output += chunk.toString()).includes('The shop is open') && resolve(true),
      );
    }
    void exitCode.then(() => resolve(false));
  });
  return { output: () => output, pid: child.pid, opened, exitCode, signal: (name) => void child.kill(name) };
}

/** Runs any other `rigshop` command to its end. */
export function rigshop(
  args: string[],
  environment: NodeJS.ProcessEnv = {},
): Promise<{ exitCode: number; output: string }> {
  const { PATH, HOME, TMPDIR, XDG_CACHE_HOME } = process.env;
  const env = { PATH, HOME, TMPDIR, XDG_CACHE_HOME, ...environment };
  // Without the launcher's check for stale bundles, which the test run has already made.
  return runCommand(process.execPath, [path.join(ROOT, 'infra/dist/cli.js'), ...args], { env }).then(
    (output) => ({ exitCode: 0, output }),
    (error: unknown) => ({ exitCode: 1, output: errorMessage(error) }),
  );
}

export { balancer } from '../drill/balancer';
export { drill } from '../drill/drill';
export { answersOk } from '../launcher/node-server';
export { runCommand } from '../run-command';
export { DEPLOYABLES, REMOTES, ROOT, SERVERS } from '../workspaces';
export { environmentOf } from '../launcher/environments';
export { reservePorts } from '../launcher/ports';
export { provide } from '../programs/provide';
