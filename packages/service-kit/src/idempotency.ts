import { ApiError } from './errors';
import { sha256 } from './seal';

/** Of a validated request: its schema fixes the order of keys and drops what is ignored. */
export function fingerprint(request: unknown): string {
  return sha256(JSON.stringify(request));
}

export function keyReused(): ApiError {
  return new ApiError(422, 'idempotency_key_reused', 'This Idempotency-Key was used for a different request');
}
