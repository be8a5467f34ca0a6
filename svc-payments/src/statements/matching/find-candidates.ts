import { advanceDue } from '@rigshop/contracts/advances';
import { deskRoutes, type OrderRefund, type PayableOrder } from '@rigshop/contracts/orders';
import { isVoid } from '@rigshop/contracts/order-rules';
import { balanceOf, type Bani } from '@rigshop/money';
import { addDays, dayOf } from '@rigshop/romania/calendar';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import type { Dependencies } from '../../dependencies';
import { IS_UNLINKED } from '../credit-parts';
import { namesOf } from './clues';
import { MAX_NUMBERS, type Candidate, type OpenCredit } from './propose';

/** Staff enter a transfer by hand from shortly before the bank books it until some weeks after. */
const ENTERED_DAYS = { before: 5, after: 30 };
const MAX_ENTERED = 500;
const MAX_ASKED = 2000;

interface Money extends Pick<Candidate, 'sequence' | 'isPayingOnline' | 'receipts' | 'credited'> {
  received: Bani;
  refunds: Pick<OrderRefund, 'amount' | 'lines'>[];
}

export function outstandingOn(order: PayableOrder, received: Bani, refunds: Money['refunds']): Bani {
  return balanceOf(isVoid(order) ? 0 : order.total, received, refunds).outstanding;
}

/** The orders on which staff entered a receipt like one of these credits. A plain join would read the whole ledger. */
function enteredByHand(sql: Sql, credits: OpenCredit[]): Promise<string[]> {
  return values(
    sql,
    `SELECT DISTINCT order_id
     FROM (SELECT DISTINCT * FROM unnest($1::bigint[], $2::date[], $3::date[]) AS given (amount, first, last)) AS credit,
       LATERAL (SELECT order_id FROM ledger WHERE ledger.amount = credit.amount AND day BETWEEN first AND last
         AND ${IS_UNLINKED} LIMIT ${MAX_ENTERED}) AS entered
     LIMIT ${MAX_ENTERED}`,
    [
      credits.map(({ amount }) => amount),
      credits.map(({ day }) => addDays(day, -ENTERED_DAYS.before)),
      credits.map(({ day }) => addDays(day, ENTERED_DAYS.after)),
    ],
  );
}

/** In the order of the ids. One statement, so that each account is seen as of its `sequence`. */
function moneyOf(sql: Sql, ids: string[]): Promise<Money[]> {
  return rows(
    sql,
    `SELECT coalesce((SELECT sequence FROM accounts WHERE order_id = number), 0) AS sequence,
       coalesce((SELECT total_received FROM ledger WHERE order_id = number ORDER BY position DESC LIMIT 1), 0) AS received,
       ARRAY(SELECT json_build_object('amount', amount, 'lines', lines) FROM refunds WHERE order_id = number) AS refunds,
       ARRAY(SELECT json_build_object('id', id, 'amount', amount) FROM ledger WHERE order_id = number AND ${IS_UNLINKED}) AS receipts,
       to_json(ARRAY(SELECT ledger.amount FROM ledger JOIN credit_parts ON payment_id = ledger.id WHERE ledger.order_id = number)) AS credited,
       EXISTS (SELECT FROM attempts WHERE order_id = number AND state IN ('capturing', 'pending')) OR
       EXISTS (SELECT FROM alerts WHERE order_id = number AND kind = 'provider_mismatch' AND NOT dismissed) AS "isPayingOnline"
     FROM unnest($1::text[]) WITH ORDINALITY AS asked (number, at) ORDER BY at`,
    [ids],
  );
}

async function countMentions(sql: Sql, numbers: string[]): Promise<Map<string, number>> {
  const found = await rows<{ number: string; count: number }>(
    sql,
    `SELECT number, count(*) FROM bank_credits, unnest(numbers) AS number
     WHERE state = 'waiting' AND number = ANY ($1) GROUP BY number`,
    [numbers],
  );
  return new Map(found.map(({ number, count }) => [number, count]));
}

/**
 * The orders that up to 200 credits may be for, or only those that they name. What is owed comes from the
 * ledger, because an order hears of its payments later.
 */
export async function findCandidates(
  { database: { manager: sql }, orders }: Dependencies,
  credits: OpenCredit[],
  reach: 'named' | 'likely',
): Promise<Candidate[]> {
  const numbers = [...new Set(credits.flatMap((credit) => credit.numbers.slice(0, MAX_NUMBERS)))];
  const likely = reach === 'likely' ? credits : [];
  const body = {
    numbers: [...numbers, ...(await enteredByHand(sql, likely))],
    amounts: likely.map(({ amount }) => amount),
    withCourier: reach === 'likely',
  };
  return withMoney(sql, await orders(deskRoutes.findPayable, { body }), numbers);
}

/** Any number of orders, by their ids. */
export async function findNumbered(
  { database, orders }: Dependencies,
  ids: string[],
): Promise<Map<string, Candidate>> {
  const candidates = new Map<string, Candidate>();
  for (let at = 0; at < ids.length; at += MAX_ASKED) {
    const body = { numbers: ids.slice(at, at + MAX_ASKED), amounts: [], withCourier: false };
    const found = await withMoney(database.manager, await orders(deskRoutes.findPayable, { body }), []);
    for (const order of found) candidates.set(order.id, order);
  }
  return candidates;
}

async function withMoney(sql: Sql, found: PayableOrder[], numbers: string[]): Promise<Candidate[]> {
  const ids = found.map(({ id }) => id);
  const [accounts, mentions] = await Promise.all([moneyOf(sql, ids), countMentions(sql, numbers)]);
  return found.map((order, at) => {
    const { received, refunds, ...money } = accounts[at] as Money;
    return {
      ...order,
      ...money,
      names: namesOf(order),
      placedOn: dayOf(order.createdAt),
      outstanding: outstandingOn(order, received, refunds),
      advanceDue: advanceDue(order, balanceOf(order.total, received, refunds)),
      namedBy: mentions.get(order.id) ?? 0,
    };
  });
}
