import Keygrip from 'keygrip';
import { createHash, timingSafeEqual } from 'node:crypto';
import type { z } from 'zod';

export function sha256(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex');
}

/** Takes the same time wherever the two differ. */
export function secretsMatch(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(given)), Buffer.from(sha256(expected)));
}

export interface Seal<T> {
  seal(value: T): string;
  /** Null for a token that is missing, altered, expired or made for another purpose. */
  open(token: string | undefined): T | null;
}

/** Signed, expiring tokens. They are readable by their holder, so they carry no secret. */
export function createSeal<T>(
  { secret, purpose, lifetimeSeconds }: { secret: string; purpose: string; lifetimeSeconds: number },
  schema: z.ZodType<T>,
  now: () => number = Date.now,
): Seal<T> {
  const keys = new Keygrip([secret], 'sha256');

  return {
    seal(value) {
      const expires = Math.floor(now() / 1000) + lifetimeSeconds;
      const content = `${Buffer.from(JSON.stringify(value)).toString('base64url')}.${expires}`;
      return `${content}.${keys.sign(`${purpose}.${content}`)}`;
    },
    open(token) {
      const [payload = '', expires, signature, extra] = token?.split('.') ?? [];
      if (!signature || extra !== undefined || !keys.verify(`${purpose}.${payload}.${expires}`, signature))
        return null;
      if (Number(expires) * 1000 < now()) return null;
      return schema.safeParse(JSON.parse(Buffer.from(payload, 'base64url').toString())).data ?? null;
    },
  };
}
