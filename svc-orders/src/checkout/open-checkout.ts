import { rows } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import { fingerprint, keyReused } from '@rigshop/service-kit/idempotency';
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Checkouts, type CheckoutRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import type { Sender } from './sender';

/** A placing gets longer than its calls to the catalog can take. Past that, its process is taken to have died. */
const LIFETIME_MS = { placing: 12_000, draft: 24 * 3_600_000 };
const POLL_MS = 50;
const MAX_POLLS = 400;

export interface CheckoutRequest extends Sender {
  body: unknown;
}

export function dueAt(stage: 'placing' | 'draft', now: Date): Date {
  return new Date(now.getTime() + LIFETIME_MS[stage]);
}

export function holdIdOf({ id, holdSequence }: Pick<CheckoutRow, 'id' | 'holdSequence'>): string {
  return `${id}-${holdSequence}`;
}

/** Repeats `attempt` until it has an answer, which it lacks while another call is placing the same order. */
export async function awaitOutcome<T>(attempt: () => Promise<T | null>): Promise<T> {
  for (let polls = 0; polls < MAX_POLLS; polls++) {
    const outcome = await attempt();
    if (outcome !== null) return outcome;
    await sleep(POLL_MS);
  }
  throw new ApiError(503, 'order_in_progress');
}

/** Takes a new order number, or finds the one that an earlier call with the same key took. It waits for its `turn`. */
export function openCheckout(
  { database, now }: Dependencies,
  { key, body }: CheckoutRequest,
  { draft = null, turn = null }: Partial<Pick<CheckoutRow, 'draft' | 'turn'>> = {},
): Promise<{ id: string; isRepeat: boolean }> {
  const requestHash = fingerprint(body);
  const stage = draft ? 'draft' : 'placing';

  return awaitOutcome(async () => {
    const id = String(randomInt(10_000_000, 100_000_000));
    const inserted = await rows(
      database.manager,
      `INSERT INTO checkouts (id, stage, idempotency_key, request_hash, hold_sequence, draft, due_at, created_at, turn)
       VALUES ($1, $2, $3, $4, 1, $5, $6, $7, $8) ON CONFLICT DO NOTHING RETURNING id`,
      [id, stage, key, requestHash, draft, dueAt(stage, now()), now(), turn],
    );
    if (inserted.length > 0) return { id, isRepeat: false };

    // No earlier call means that the number or the turn was taken, or that a refusal has just freed the key.
    const earlier =
      key === null ? null : await database.manager.findOneBy(Checkouts, { idempotencyKey: key });
    if (earlier && earlier.requestHash !== requestHash) throw keyReused();
    return earlier && earlier.stage !== 'placing' ? { id: earlier.id, isRepeat: true } : null;
  });
}
