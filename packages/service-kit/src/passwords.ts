import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

/** 32 MiB and about a quarter of a second. A hash names its own cost, so this can rise later. */
const COST = { N: 2 ** 15, r: 8, p: 3 };
const MIN_LENGTH = 12;

function derive(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, 32, { ...cost, maxmem: 256 * cost.N * cost.r }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

/** For a password that is known to be good. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('base64url')].join('$');
}

/** A hash cannot be judged later, so that of a weak password ends in `$weak`, which live mode refuses. */
export async function hashAnyPassword(password: string): Promise<string> {
  return (await hashPassword(password)) + ((await passwordWeakness(password)) ? '$weak' : '');
}

/** Without a hash it does the same work and says no, so the time taken does not tell who has an account. */
export async function passwordMatches(password: string, hash: string | undefined): Promise<boolean> {
  if (hash === undefined) {
    await derive(password, '', COST);
    return false;
  }
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, 'base64url'));
}

/** Why a password will not do for a live shop, or null. */
export async function passwordWeakness(password: string): Promise<string | null> {
  if (password.length < MIN_LENGTH) return `it is shorter than ${MIN_LENGTH} characters`;
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  const lowered = password.toLowerCase();
  const withoutTail = lowered.replace(/[^a-z]+$/, '');
  const isCommon = dictionary.passwords.some((common) => common === lowered || common === withoutTail);
  return isCommon || new Set(lowered).size < 5 ? 'it is a common password' : null;
}
