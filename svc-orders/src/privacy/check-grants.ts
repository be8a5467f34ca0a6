import { rows, type Sql } from '@rigshop/service-kit/database';
import { isInForce, orderIdOf, type Grant, type Granted } from '@rigshop/service-kit/grants';

type Held = Record<'orders' | 'readable', Grant[]>;

export async function checkGrants(sql: Sql, { orders, readable }: Held): Promise<Held> {
  const found = await rows<Granted>(
    sql,
    'SELECT id, details FROM orders WHERE id = ANY ($1) UNION ALL SELECT id, customer FROM jobs WHERE id = ANY ($1)',
    [[...orders, ...readable].map(orderIdOf)],
  );
  // A draft is no order yet, and has nothing that could end its grant.
  const opened = (grants: Grant[]): string[] =>
    grants
      .filter((grant) => found.every((order) => order.id !== orderIdOf(grant) || isInForce(grant, order)))
      .map(orderIdOf);
  return { orders: opened(orders), readable: opened(readable) };
}
