import {
  orderAccountRoutes,
  type FulfilmentState,
  type OrderSnapshot,
  type Outflow,
} from '@rigshop/contracts/orders';
import { hasLeft } from '@rigshop/contracts/order-rules';
import type { Client } from '@rigshop/service-kit/client';
import type { Sql } from '@rigshop/service-kit/database';
import { LessThan } from 'typeorm';
import { Accounts } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { publishAccount, lockAccount, snapshotOf, viewBook, type Book } from './book';

/** Whether the goods had left as far as staff could know: by the page that they saw, or else when they asked. */
export function seenToHaveLeft(
  { leftAt }: OrderSnapshot,
  seen: FulfilmentState | undefined,
  askedAt: Date,
): boolean {
  return seen ? hasLeft({ fulfilmentState: seen }) : leftAt !== null && new Date(leftAt) <= askedAt;
}

/**
 * The order agrees to money going out, and then holds its goods until it has heard the account's next sequence.
 * The caller holds the account's lock, and announces the outflow before it lets go.
 */
export async function beginOutflow(
  orders: Client,
  { orderId, sequence }: Book,
  seen: Omit<Outflow, 'sequence'>,
): Promise<void> {
  await orders(orderAccountRoutes.beginOutflow, {
    params: { orderId },
    body: { ...seen, sequence: sequence + 1 },
  });
}

/** With the lock free and the sequence not reached, the outflow was rolled back. The account as it is frees the goods. */
export async function releaseAbandonedOutflow(
  sql: Sql,
  { id: orderId, awaitedSequence }: OrderSnapshot,
): Promise<void> {
  if (awaitedSequence === undefined) return;
  await lockAccount(sql, orderId);
  const { affected } = await sql.update(
    Accounts,
    { orderId, sequence: LessThan(awaitedSequence) },
    { sequence: awaitedSequence - 1 },
  );
  if (affected) await publishAccount(sql, orderId);
}

/** So that the next step of staff finds the order up to date. If it fails, the account's event tells the order. */
export async function notifyOrder(dependencies: Dependencies, orderId: string): Promise<void> {
  try {
    const body = snapshotOf(await viewBook(dependencies, orderId));
    await dependencies.orders(orderAccountRoutes.update, { params: { orderId }, body });
  } catch (err) {
    dependencies.log.warn({ err, orderId }, 'The order will hear of its account by event');
  }
}
