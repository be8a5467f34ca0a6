import { createHash, verify } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { z } from 'zod';
import { parseJson } from './http';
import type { Notice } from './provider';

/** Netopia's public key, as SPKI in base64. It is the same for every shop, live or in test. */
export const NETOPIA_KEY =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAy6pUDAFLVul4y499gz1PgGSvTSc82U3/ih3e5FDUs/F0Jvfzc4cew8TrBDrw7Y+AYZS37D2i+Xi5nYpzQpu7ryS4W+qvgAA1SEjiU1Sk2a4+A1HeH+vfZo0gDrIYTh2NSAQnDSDxk5T475ukSSwXL9tYwO6CpdAv3BtpMT5YhyS3ipgPEnGIQKXjh8GMgLSmRFbgoCTRWlCvu7XOg94NfS8l4it2qrEldU8VEdfPDfFLlxl3lUoLEmCncCjmF1wRVtk4cNu+WtWQ4mBgxpt0tX2aJkqp4PV3o5kI4bqHq/MS7HVJ7yxtj/p8kawlVYipGsQj3ypgltQ3bnYV/LRq8QIDAQAB';

const REVERSALS: Partial<Record<number, string>> = {
  4: 'cancelled',
  8: 'refund',
  9: 'chargeback opened',
  10: 'chargeback accepted',
  16: 'chargeback contested',
  17: 'reversed',
};

const claims = z.object({
  iss: z.literal('NETOPIA Payments'),
  aud: z.union([z.string(), z.array(z.string())]),
  sub: z.string(),
});
const notification = z.object({ payment: z.object({ ntpID: z.string(), status: z.int() }) });

interface Trust {
  pos: string;
  publicKey: string;
}

/**
 * The token is a JWT, always checked as RS512. Its times are not read, since their unit is not documented and a
 * replay changes nothing. Every shop's are signed with one key, so only `aud` tells ours from another's.
 */
function isForUs(token: string, body: Buffer, { pos, publicKey }: Trust): boolean {
  const [header, payload = '', signature = ''] = token.split('.');
  const key = { key: Buffer.from(publicKey, 'base64'), format: 'der', type: 'spki' } as const;
  if (!verify('RSA-SHA512', Buffer.from(`${header}.${payload}`), key, Buffer.from(signature, 'base64url')))
    return false;
  const said = claims.safeParse(parseJson(Buffer.from(payload, 'base64url').toString())).data;
  return said?.sub === createHash('sha512').update(body).digest('base64') && [said.aud].flat().includes(pos);
}

export function readNotification(headers: IncomingHttpHeaders, body: Buffer, trust: Trust): Notice | null {
  if (!isForUs(String(headers['verification-token']), body, trust)) return null;
  const payment = notification.safeParse(parseJson(body.toString())).data?.payment;
  if (!payment) return { ids: [], reversal: null };
  const { ntpID, status } = payment;
  const detail = REVERSALS[status];
  const cause = `${ntpID}/${status}`;
  return {
    ids: [ntpID],
    reversal: detail ? { cause, detail, refundKey: null, isUnnamedRefund: detail === 'refund' } : null,
  };
}
