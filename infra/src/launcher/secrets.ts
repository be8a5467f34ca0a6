import { SetupError } from '@rigshop/service-kit/config';
import { createHmac, randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { LauncherConfig } from './config';

const SECRET_NAMES = [
  'cookie',
  'identity',
  'link',
  'encryption',
  'serviceToken',
  'postgres',
  'redis',
  'nats',
  'smtp',
  'providers',
] as const;
export type Secrets = Record<(typeof SECRET_NAMES)[number], string>;

export interface Owner {
  email: string;
  /** Null when the operator chose the password, which is then never written down. */
  generatedPassword: string | null;
}

function readJson<T>(file: string): T | undefined {
  try {
    return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as T) : undefined;
  } catch {
    throw new SetupError(`${file} cannot be read. Restore it from a backup.`);
  }
}

function writePrivately(file: string, value: object): void {
  writeFileSync(`${file}.next`, JSON.stringify(value, null, 2), { mode: 0o600, flush: true });
  renameSync(`${file}.next`, file);
}

/** Those that were kept, and new ones for the rest. */
export function readSecrets(dataDir: string): Secrets {
  const file = path.join(dataDir, 'secrets.json');
  if (!existsSync(file) && existsSync(path.join(dataDir, 'postgres/data'))) {
    throw new SetupError(
      `${file} is missing, and the database cannot be opened without it. Restore it from a backup.`,
    );
  }
  const fresh = Object.fromEntries(
    SECRET_NAMES.map((name) => [name, randomBytes(32).toString('hex')]),
  ) as Secrets;
  return { ...fresh, ...readJson<Secrets>(file) };
}

/** Made on the first start and kept. A secret that a later version adds is filled in. */
export function loadSecrets(dataDir: string): Secrets {
  const secrets = readSecrets(dataDir);
  writePrivately(path.join(dataDir, 'secrets.json'), secrets);
  return secrets;
}

/** Whom the shop was first opened for, or else whom it would be opened for now. */
export function loadOwner(
  { DATA_DIR, ADMIN_EMAIL, ADMIN_PASSWORD }: LauncherConfig,
  { cookie }: Secrets,
): Owner {
  return (
    readJson<Owner>(path.join(DATA_DIR, 'owner.json')) ?? {
      email: ADMIN_EMAIL ?? 'owner@rigshop.example',
      // Derived, so that a first start that is cut short after the owner was made still prints the right one.
      generatedPassword: ADMIN_PASSWORD
        ? null
        : createHmac('sha256', cookie).update('first owner').digest('hex').slice(0, 20),
    }
  );
}

/** So that the launcher stops printing a password that no longer works. */
export function forgetFirstPassword(dataDir: string, email: string): void {
  const owner = readJson<Owner>(path.join(dataDir, 'owner.json'));
  if (owner?.email === email) rememberOwner(dataDir, { email, generatedPassword: null });
}

export function rememberOwner(dataDir: string, owner: Owner): void {
  writePrivately(path.join(dataDir, 'owner.json'), owner);
}
