import { existsSync } from 'node:fs';
import path from 'node:path';

/** This file is two folders deep both as source and inside `infra/dist`. */
export const ROOT = path.resolve(__dirname, '../..');

/** False in the package and in an image, which come built and have no sources. */
export const IS_CHECKOUT = existsSync(path.join(ROOT, 'infra/src'));
export const START_COMMAND = IS_CHECKOUT ? 'npm start' : 'npx rigshop start';

export const SERVERS = [
  'svc-catalog',
  'svc-orders',
  'svc-payments',
  'svc-documents',
  'svc-chat',
  'shell',
  'gateway',
] as const;
export const REMOTES = ['mf-storefront', 'mf-checkout', 'mf-admin'] as const;
export const DEPLOYABLES = [...SERVERS, ...REMOTES];

export type ServerName = (typeof SERVERS)[number];
export type Deployable = (typeof DEPLOYABLES)[number];

export function isRemote(name: Deployable): boolean {
  return name.startsWith('mf-');
}

export function isServer(name: string): name is ServerName {
  return SERVERS.some((server) => server === name);
}

/** `svc-orders` is `orders`, and `mf-admin` is `admin`. */
export function shortName(name: Deployable): string {
  return name.replace(/^(svc|mf)-/, '');
}

export function distOf(name: Deployable): string {
  return path.join(ROOT, name, 'dist');
}
