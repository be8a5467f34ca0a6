import { COURIERS, type CourierName } from '@rigshop/contracts/couriers';
import { minus, spread, sum, type Bani } from '@rigshop/money';
import { formatShortDate } from '@rigshop/romania/dates';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { Costs } from '../db/costs';
import { Credits, type DecidedBy } from '../db/statements';
import { markMarginsDue } from '../margins/due-margins';

/** What a settled credit's parts exceed it by was kept on the way. Each order bears it by its share of the money. */
export async function recordFee(sql: Sql, creditId: string, { staff, now }: DecidedBy): Promise<void> {
  const credit = await sql.findOneByOrFail(Credits, { id: creditId });
  const parts = await rows<{ orderId: string; amount: Bani; isCash: boolean }>(
    sql,
    `SELECT ledger.order_id AS "orderId", ledger.amount, method = 'cash' AS "isCash"
     FROM credit_parts JOIN ledger ON id = payment_id WHERE credit_id = $1 ORDER BY 1`,
    [creditId],
  );
  const amounts = parts.map(({ amount }) => amount);
  const fee = minus(sum(amounts), credit.amount);
  if (fee <= 0) return;

  const [courier] = await values<CourierName>(
    sql,
    'SELECT courier FROM payout_lines WHERE credit_id = $1 LIMIT 1',
    [creditId],
  );
  const about = {
    creditId,
    kind: parts.some(({ isCash }) => isCash) ? ('payout_fee' as const) : ('transfer_fee' as const),
    payee: courier ? COURIERS[courier].name : '',
    reference: `Extras ${formatShortDate(credit.day, 'ro')}`,
    recordedBy: staff.email,
    recordedAt: now,
  };
  const shares = spread(fee, amounts);
  const costs = parts.map(({ orderId }, at) => ({ ...about, orderId, amount: shares[at] ?? 0 }));
  await sql.insert(
    Costs,
    costs.filter(({ amount }) => amount !== 0),
  );
  await markMarginsDue(
    sql,
    parts.map(({ orderId }) => orderId),
  );
}

/** For a credit that waits again. */
export async function takeBackFee(sql: Sql, creditId: string, { staff, now }: DecidedBy): Promise<void> {
  const orderIds = await values<string>(
    sql,
    `INSERT INTO costs (order_id, kind, amount, payee, reference, credit_id, recorded_by, recorded_at)
     SELECT order_id, kind, -sum(amount), payee, reference, $1, $2, $3 FROM costs WHERE credit_id = $1
     GROUP BY order_id, kind, payee, reference HAVING sum(amount) <> 0 ORDER BY order_id RETURNING order_id`,
    [creditId, staff.email, now],
  );
  await markMarginsDue(sql, orderIds);
}
