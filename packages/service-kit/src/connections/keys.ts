import { CONNECTIONS, type ConnectionName, type FieldValues } from '@rigshop/contracts/connection-table';
import type { Connection } from '@rigshop/contracts/connections';
import { parseEnv } from 'node:util';
import { z } from 'zod';
import { createCipher } from '../cipher';
import { secret } from '../config';

/** Part of the config of a service that has connections. */
export const connectionConfig = {
  /** Without it, only the server's variables connect anything. */
  ENCRYPTION_SECRET: secret.optional(),
  /** A demo's: the variables that reach its stand-ins, as lines of `NAME=value`. */
  STAND_INS: z.string().optional(),
};

export interface KeyConfig {
  SHOP_MODE: 'demo' | 'live';
  ENCRYPTION_SECRET?: string;
  STAND_INS?: string;
}

/** What an adapter is made from: the server's variables, and each saved field under its variable or its own name. */
export type Variables = Partial<Record<string, string>>;

export interface Keys {
  source: Connection['source'];
  /** As they were saved on the page, while those are in use. */
  saved: FieldValues;
  /** Null when there is nothing to call with. */
  variables: Variables | null;
}

const content = z.object({ mode: z.string(), saved: z.record(z.string(), z.string()) });

/** A connection's variables are named by its row, so the config's type does not list them. */
export function variablesOf(config: object): Variables {
  return config;
}

export function sealKeys(encryptionSecret: string, mode: KeyConfig['SHOP_MODE'], saved: FieldValues): string {
  return createCipher(encryptionSecret).encrypt(JSON.stringify({ mode, saved }));
}

/** Null under another secret, and for a test account's keys in a live shop. */
function unseal(config: KeyConfig, name: ConnectionName, sealed: string): FieldValues | null {
  try {
    const text = createCipher(config.ENCRYPTION_SECRET ?? '').decrypt(sealed);
    const { mode, saved } = content.parse(JSON.parse(text));
    return CONNECTIONS[name].hasTestAccounts && mode !== config.SHOP_MODE ? null : saved;
  } catch {
    return null;
  }
}

/** The server's variables come first, then what was saved, and then a demo's stand-in. */
export function keysInUse(config: KeyConfig, name: ConnectionName, sealed: string | null): Keys {
  const { setBy, fields } = CONNECTIONS[name];
  const server = variablesOf(config);
  if (server[setBy]) return { source: 'server', saved: {}, variables: server };
  if (sealed !== null) {
    const saved = unseal(config, name, sealed);
    if (!saved) return { source: 'unreadable', saved: {}, variables: null };
    const named = Object.entries(saved).map(([field, value]) => [fields[field]?.variable ?? field, value]);
    return { source: 'page', saved, variables: { ...(Object.fromEntries(named) as Variables), ...server } };
  }
  const standIns: Variables = config.SHOP_MODE === 'demo' ? parseEnv(config.STAND_INS ?? '') : {};
  return standIns[setBy]
    ? { source: 'stand_in', saved: {}, variables: { ...server, ...standIns } }
    : { source: 'none', saved: {}, variables: null };
}
