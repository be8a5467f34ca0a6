import path from 'node:path';
import { distOf, type ServerName } from '../workspaces';
import { localUrl } from './config';
import type { ProcessSpec } from './supervisor';

/**
 * Left to itself, V8 lets a heap grow to four times what is alive before it collects. These cost up to a tenth
 * of the speed of uncached work, and save tens of megabytes a process. The Dockerfile has them too.
 */
const NODE_FLAGS = ['--max-semi-space-size=4', '--heap-growing-percent=30'];

export async function answersOk(url: string): Promise<boolean> {
  const response = await fetch(url, { signal: AbortSignal.timeout(5000) }).catch(() => null);
  await response?.arrayBuffer();
  return response?.ok ?? false;
}

export function nodeServer(server: ServerName, env: NodeJS.ProcessEnv, name: string = server): ProcessSpec {
  return {
    name,
    command: process.execPath,
    args: [...NODE_FLAGS, path.join(distOf(server), 'main.js')],
    env,
    isReady: () => answersOk(`${localUrl({ HOST: env.HOST ?? '', PORT: Number(env.PORT) })}/readyz`),
  };
}
