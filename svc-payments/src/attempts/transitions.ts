import { onlineMethod, type OrderSnapshot } from '@rigshop/contracts/orders';
import type { AttemptState } from '@rigshop/contracts/payments';
import { sellsNothing } from '@rigshop/contracts/order-rules';
import type { Sql } from '@rigshop/service-kit/database';
import { In, type FindOptionsWhere } from 'typeorm';
import { Attempts, type AttemptRow } from '../db/schema';
import { publishAccount, isMoving } from '../ledger/book';

/** Money that a provider confirms is recorded whatever we had concluded, so every ending but `paid` can still become it. */
const NEXT: Record<AttemptState, AttemptState[]> = {
  creating: ['open', 'closed'],
  open: ['open', 'capturing', 'pending', 'paid', 'failed', 'closed'],
  capturing: ['open', 'pending', 'paid', 'failed', 'closed'],
  pending: ['open', 'paid', 'failed'],
  failed: ['paid'],
  closed: ['paid'],
  paid: [],
};

/** An order has at most one attempt in these states. */
export const LIVE: AttemptState[] = ['creating', 'open', 'capturing', 'pending'];

const FIRST_QUESTION_MS = 3000;

export type Move = Pick<AttemptRow, 'state'> &
  Partial<Pick<AttemptRow, 'providerId' | 'url' | 'chargeId' | 'failure'>>;

/** Answers with the moved attempt, or null if the table forbids the move. The caller holds the account's lock. */
export async function moveAttempt(
  sql: Sql,
  attempt: AttemptRow,
  move: Move,
  now: Date,
): Promise<AttemptRow | null> {
  if (!NEXT[attempt.state].includes(move.state)) return null;
  const dueAt = LIVE.includes(move.state) ? new Date(now.getTime() + FIRST_QUESTION_MS) : null;
  const change = { ...move, revision: attempt.revision + 1, since: now, dueAt };
  await sql.update(Attempts, { id: attempt.id }, change);
  const moved = { ...attempt, ...change };
  // A payment is announced with its ledger row. Of the rest, an order needs to hear what holds it and what failed.
  const isNews = isMoving(moved) !== isMoving(attempt) || moved.failure !== attempt.failure;
  if (isNews && moved.state !== 'paid') await publishAccount(sql, attempt.orderId);
  return moved;
}

export function takesOnlinePayment(order: OrderSnapshot): boolean {
  return !sellsNothing(order) && onlineMethod.safeParse(order.details.paymentMethod).success;
}

/** The link was made before the order's total last changed. */
export function isForOldTotal({ orderRevision }: AttemptRow, { repricing }: OrderSnapshot): boolean {
  return orderRevision < (repricing?.revision ?? 0);
}

/** Withdraws a link that is no longer wanted. One whose money is already moving runs its course. */
export async function markClosing(sql: Sql, where: FindOptionsWhere<AttemptRow>, now: Date): Promise<void> {
  await sql.update(
    Attempts,
    { ...where, state: In(LIVE), closing: false },
    { closing: true, since: now, dueAt: now },
  );
}
