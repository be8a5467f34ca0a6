import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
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

/**
 * Signed, expiring tokens. They are readable by their holder, so they carry no secret. Mailed links last four
 * years, and no JWT or Iron library reads this format, so one of those would be a second format beside it.
 */
export function createSeal<T>(
  { secret, purpose, lifetimeSeconds }: { secret: string; purpose: string; lifetimeSeconds: number },
  schema: z.ZodType<T>,
  now: () => number = Date.now,
): Seal<T> {
  const sign = (content: string): string =>
    createHmac('sha256', secret).update(`${purpose}.${content}`).digest('base64url');

  return {
    seal(value) {
      const expires = Math.floor(now() / 1000) + lifetimeSeconds;
      const content = `${Buffer.from(JSON.stringify(value)).toString('base64url')}.${expires}`;
      return `${content}.${sign(content)}`;
    },
    open(token) {
      const [payload = '', expires, signature, extra] = token?.split('.') ?? [];
      if (!signature || extra !== undefined || !secretsMatch(signature, sign(`${payload}.${expires}`)))
        return null;
      if (Number(expires) * 1000 < now()) return null;
      return schema.safeParse(JSON.parse(Buffer.from(payload, 'base64url').toString())).data ?? null;
    },
  };
}
