import { addDays, dayOf } from '@rigshop/romania/calendar';
import type { TestShop } from './test-shop';

/** Moves the due date of an order that left on terms to this many days ago. */
export async function makeLate(shop: TestShop, orderId: string, days: number): Promise<void> {
  const moved = (table: string): string => `UPDATE ${table} SET due_at = now() WHERE id = $1`;
  await shop.query(
    'svc-orders',
    `WITH debt AS (UPDATE order_debts SET due_on = $2 WHERE id = $1), job AS (${moved('jobs')})
     UPDATE orders SET payment_terms = payment_terms || jsonb_build_object('dueOn', $2::date), due_at = now() WHERE id = $1`,
    [orderId, addDays(dayOf(new Date()), -days)],
  );
}
