import { getInstance } from '@module-federation/enhanced/runtime';
import { remoteRelease, type RemoteRelease } from '@rigshop/contracts/shell';
import type { Log } from '@rigshop/service-kit/log';
import { startPoller } from '@rigshop/service-kit/poller';
import type { Checks } from '@rigshop/service-kit/probes';
import type { Remote } from '@rigshop/shell-api';
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';

const POLL_MS = 2000;
/** Generous, because a new shell that gave up on a slow remote would be ready, and fail that remote's pages. */
const TIMEOUT_MS = 10_000;

export interface LoadedRemote extends RemoteRelease {
  name: string;
  /** Null for a remote whose pages render only in the browser. */
  module: Remote | null;
}

export interface Remotes {
  current(): LoadedRemote[];
  checks: Checks;
  stop(): Promise<void>;
}

interface Container {
  init(shareScope: unknown): Promise<void> | void;
  get(exposed: string): Promise<() => { default: Remote }>;
}

async function fetchText(url: string): Promise<string> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  const text = await response.text();
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return text;
}

/**
 * Runs a remote's Node container on the shell's singletons. Federation's own Node loader has no time-out,
 * does not check the status, and keeps every release that it has ever loaded in memory.
 */
async function runContainer(url: string): Promise<Remote> {
  const module = { exports: {} as Container };
  const run = compileFunction(await fetchText(url), ['module', 'exports', 'require'], { filename: url });
  run.call(undefined, module, module.exports, createRequire(process.execPath));
  await module.exports.init(getInstance()?.shareScopeMap.default);
  return (await module.exports.get('./remote'))().default;
}

/** Follows each remote's releases, away from any request. One that fails to load leaves the last good one serving. */
export async function watchRemotes(urls: Record<string, string>, log: Log): Promise<Remotes> {
  const loaded = new Map<string, LoadedRemote>();
  const answering = new Set<string>();

  async function refresh(name: string, url: string): Promise<void> {
    try {
      const pointer = remoteRelease.parse(JSON.parse(await fetchText(`${url}/release.json`)));
      if (pointer.release !== loaded.get(name)?.release) {
        loaded.set(name, {
          ...pointer,
          name,
          module: pointer.server ? await runContainer(`${url}/${pointer.server}`) : null,
        });
        log.info({ remote: name, release: pointer.release }, 'Serving a release');
      }
      answering.add(name);
    } catch (error) {
      answering.delete(name);
      throw error;
    }
  }

  const remotes = Object.entries(urls);
  await Promise.allSettled(remotes.map(([name, url]) => refresh(name, url)));
  const pollers = remotes.map(([name, url]) =>
    startPoller({ name: `Loading mf-${name}`, everyMs: POLL_MS, log }, () => refresh(name, url)),
  );
  return {
    current: () => remotes.flatMap(([name]) => loaded.get(name) ?? []),
    checks: Object.fromEntries(remotes.map(([name]) => [`mf-${name}`, () => answering.has(name)])),
    async stop() {
      await Promise.all(pollers.map((poller) => poller.stop()));
    },
  };
}
