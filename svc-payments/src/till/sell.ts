import type { StaffMember } from '@rigshop/contracts/gateway';
import { isVoid } from '@rigshop/contracts/order-rules';
import { tillOrderRoutes, type TillOrder } from '@rigshop/contracts/orders';
import type { NewTillSale, TillSale } from '@rigshop/contracts/payments';
import { minus, toBani, toRon, type Bani } from '@rigshop/money';
import { dayOf } from '@rigshop/romania/calendar';
import { rows, takeTurn, type Sql } from '@rigshop/service-kit/database';
import { ApiError, invalid } from '@rigshop/service-kit/errors';
import { fingerprint, keyReused } from '@rigshop/service-kit/idempotency';
import { audit } from '@rigshop/service-kit/outbox';
import { randomUUID } from 'node:crypto';
import type { LedgerRow } from '../db/schema';
import type { Dependencies } from '../dependencies';
import { addEntries, type Entry } from '../ledger/add-entry';
import { balance, lockBook } from '../ledger/book';
import { refuseRepeatedReceipt } from '../ledger/fiscal-receipt';
import { notifyOrder } from '../ledger/outflow';
import { refuseStaleBalance } from '../ledger/record-payment';

/** No caller's own key can start so, since those are ASCII. The ledger has an index for it. */
const TILL = 'till·';

type Tender = Record<'cash' | 'card' | 'change', Bani>;

function tenderOf({ expectedTotal, card, tendered }: NewTillSale): Tender {
  const cash = minus(toBani(expectedTotal), toBani(card));
  if (cash < 0) throw invalid({ card: 'A card pays no more than the total' });
  const change = tendered === undefined ? 0 : minus(toBani(tendered), cash);
  if (change < 0) throw invalid({ tendered: `${toRon(cash).toFixed(2)} RON is due in cash` });
  return { cash, card: toBani(card), change };
}

async function findSold(
  sql: Sql,
  key: string,
): Promise<Pick<LedgerRow, 'orderId' | 'requestHash'> | undefined> {
  const [sold] = await rows<Pick<LedgerRow, 'orderId' | 'requestHash'>>(
    sql,
    `SELECT order_id AS "orderId", request_hash AS "requestHash" FROM ledger
     WHERE idempotency_key = $1 AND idempotency_key LIKE '${TILL}%'`,
    [key],
  );
  return sold;
}

function cashTakenOn(sql: Sql, now: Date): Promise<TillOrder['cashToday']> {
  return rows(
    sql,
    `SELECT order_id AS "orderId", sum(cash_in)::bigint AS amount FROM ledger JOIN cash_entries USING (id, order_id)
     WHERE ledger.day = $1 AND cash_in <> 0 GROUP BY order_id`,
    [dayOf(now)],
  );
}

/** Answers with the order's number. Sales take turns, so a receipt's number and a buyer's cash are judged once. */
async function placeAndRecord(
  sql: Sql,
  { orders, now }: Dependencies,
  sale: NewTillSale,
  { staff, key, ...tender }: Tender & { staff: StaffMember; key: string },
): Promise<string> {
  const { card: _card, tendered: _tendered, fiscalReceipt, ...basket } = sale;
  const requestHash = fingerprint(sale);
  await takeTurn(sql, 'till');
  const sold = await findSold(sql, key);
  if (sold && sold.requestHash !== requestHash) throw keyReused();
  if (sold) return sold.orderId;

  await refuseRepeatedReceipt(sql, { orderId: '', method: 'cash', fiscalReceipt }, now());
  const cashToday = basket.invoice ? await cashTakenOn(sql, now()) : [];
  const order = await orders(tillOrderRoutes.place, {
    body: { key, staff, basket, cash: tender.cash, cashToday },
  });
  const orderId = order.id;
  // After an interruption, staff may have cancelled the order or recorded its money on its own page.
  if (isVoid(order)) throw new ApiError(409, 'order_cancelled');
  const { outstanding } = balance(order, await lockBook(sql, orderId));
  if (outstanding === 0) return orderId;
  refuseStaleBalance(orderId, sale.expectedTotal, outstanding);

  // The larger part comes last, since a refund goes back the way of the last receipt.
  const methods = (['card', 'cash'] as const)
    .filter((method) => tender[method] > 0)
    .toSorted((a, b) => tender[a] - tender[b]);
  const shared = {
    orderId,
    reference: '',
    fiscalReceipt,
    atCounter: true,
    recordedBy: staff.email,
    recordedAt: now(),
  };
  const receipts = methods.map((method, at): Entry => ({
    ...shared,
    ...(at === 0 && { idempotencyKey: key, requestHash }),
    kind: 'receipt',
    method,
    amount: tender[method],
  }));
  for (const { method, amount } of receipts)
    await audit(sql, staff, 'payment.record', orderId, { method, amount: toRon(amount) });
  await addEntries(sql, receipts);
  return orderId;
}

/**
 * The order comes first and the money in one commit after it, which is the sale. The order hands its goods over when
 * it hears of that. One whose money never commits stays flagged, and a repeat with the same key finishes it.
 */
export async function sell(
  dependencies: Dependencies,
  sale: NewTillSale,
  staff: StaffMember,
  givenKey: string = randomUUID(),
): Promise<TillSale> {
  const tender = tenderOf(sale);
  const orderId = await dependencies.database.transaction((sql) =>
    placeAndRecord(sql, dependencies, sale, { ...tender, staff, key: TILL + givenKey }),
  );
  await notifyOrder(dependencies, orderId);
  return {
    orderId,
    total: sale.expectedTotal,
    cash: toRon(tender.cash),
    card: sale.card,
    change: toRon(tender.change),
  };
}
