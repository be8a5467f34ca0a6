import { returnState, type OrderReturn, type ReturnQuery } from '@rigshop/contracts/orders';
import { OPEN_RETURN_STATES } from '@rigshop/contracts/standing';
import { rows, type Sql } from '@rigshop/service-kit/database';
import type { Page } from '@rigshop/service-kit/serve';
import { In } from 'typeorm';
import { Orders, type OrderRow } from '../db/schema';

const MATCHING = `FROM orders, jsonb_array_elements(returns) AS request
                  WHERE returns <> '[]' AND request ->> 'state' = ANY ($1)`;

export async function listReturns(
  sql: Sql,
  { state, limit, offset }: ReturnQuery,
): Promise<Page<{ order: OrderRow; request: OrderReturn }>> {
  const states = state === 'open' ? OPEN_RETURN_STATES : state ? [state] : returnState.options;
  const [counted] = await rows<{ total: number }>(sql, `SELECT count(*) AS total ${MATCHING}`, [states]);
  const found = await rows<{ id: string; request: OrderReturn }>(
    sql,
    `SELECT id, request ${MATCHING}
     ORDER BY CASE WHEN request ->> 'state' = ANY ($2) THEN request ->> 'requestedAt' END, request ->> 'requestedAt' DESC, id
     LIMIT $3 OFFSET $4`,
    [states, OPEN_RETURN_STATES, limit, offset],
  );
  const orders = await sql.findBy(Orders, { id: In(found.map(({ id }) => id)) });
  return {
    rows: found.flatMap(({ id, request }) =>
      orders.filter((order) => order.id === id).map((order) => ({ order, request })),
    ),
    total: counted?.total ?? 0,
  };
}
