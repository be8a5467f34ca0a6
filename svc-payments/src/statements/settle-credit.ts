import type { StaffMember } from '@rigshop/contracts/gateway';
import { deskRoutes, type PayableOrder } from '@rigshop/contracts/orders';
import type { CreditMethod, CreditTally, Settlement } from '@rigshop/contracts/payments';
import { hasLeft } from '@rigshop/contracts/order-rules';
import { minus, sum, toBani, toRon, type Bani } from '@rigshop/money';
import { formatShortDate } from '@rigshop/romania/dates';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { ApiError, notFound } from '@rigshop/service-kit/errors';
import { audit } from '@rigshop/service-kit/outbox';
import { CreditParts, Credits, type CreditPartRow, type CreditRow, type DecidedBy } from '../db/statements';
import type { Dependencies } from '../dependencies';
import { lockAccount, lockBook, received } from '../ledger/book';
import { correctEntry } from '../ledger/correct-entry';
import { enterReceipt, refuseStaleBalance } from '../ledger/record-payment';
import { closeCredit, IS_UNLINKED, lockCredits, waitAgain } from './credit-parts';
import { tallyOf } from './list-credits';
import { outstandingOn } from './matching/find-candidates';

async function lockCredit(sql: Sql, id: string): Promise<CreditRow> {
  await lockCredits(sql);
  const credit = await sql.findOneBy(Credits, { id });
  if (!credit) throw notFound('Credit');
  return credit;
}

/** The ledger dates a receipt by when it was recorded, so its reference carries the bank's day. */
function referenceOf({ day, payer, reference }: CreditRow): string {
  const parts = [`Extras ${formatShortDate(day, 'ro')}`, reference, payer];
  return parts.filter(Boolean).join(' · ').slice(0, 140).toWellFormed();
}

async function placePart(
  sql: Sql,
  credit: CreditRow,
  { orderId, amount = 0, paymentId }: Settlement['parts'][number],
  { method, staff, now }: DecidedBy & { method: CreditMethod },
): Promise<CreditPartRow> {
  await lockAccount(sql, orderId);
  const unlinked = `SELECT id, amount FROM ledger WHERE id = $1 AND order_id = $2 AND ${IS_UNLINKED}`;
  const fresh = { orderId, method, amount: toBani(amount), reference: referenceOf(credit) };
  const [receipt] = paymentId
    ? await rows<{ id: string; amount: Bani }>(sql, unlinked, [paymentId, orderId])
    : [await enterReceipt(sql, fresh, staff, now)];
  if (!receipt) throw new ApiError(409, 'not_linkable');
  const linked = paymentId !== undefined;
  const part = { paymentId: receipt.id, creditId: credit.id, orderId, amount: receipt.amount, linked };
  await sql.insert(CreditParts, part);
  return part;
}

/** All of its parts or none. The caller knows that their orders exist. */
export async function settleCredit(
  sql: Sql,
  id: string,
  { method, parts, difference }: Settlement,
  { staff, now }: DecidedBy,
): Promise<void> {
  const credit = await lockCredit(sql, id);
  if (credit.state !== 'waiting')
    throw new ApiError(409, 'credit_not_waiting', `This credit is already ${credit.state}`);

  const placed = await sql.findBy(CreditParts, { creditId: id });
  for (const part of parts.toSorted((a, b) => a.orderId.localeCompare(b.orderId)))
    placed.push(await placePart(sql, credit, part, { method, staff, now }));
  const excess = minus(sum(placed.map(({ amount }) => amount)), credit.amount);
  if (excess !== toBani(difference))
    throw new ApiError(422, 'parts_do_not_add_up', `The parts less the credit come to ${toRon(excess)} RON`);

  await sql.update(Credits, { id }, { state: 'settled', decidedBy: staff.email });
  await closeCredit(sql, credit, { staff, now });
  const details = { orders: parts.map(({ orderId }) => orderId), difference };
  await audit(sql, staff, 'credit.settle', id, details);
}

async function refuseStale(sql: Sql, { parts }: Settlement, orders: PayableOrder[]): Promise<void> {
  for (const order of orders.toSorted((a, b) => a.id.localeCompare(b.id))) {
    const seen = parts.find(({ orderId }) => orderId === order.id)?.outstanding;
    const book = await lockBook(sql, order.id);
    refuseStaleBalance(order.id, seen, outstandingOn(order, received(book), book.refunds));
  }
}

export async function settleByHand(
  { database, orders, now }: Dependencies,
  id: string,
  settlement: Settlement,
  staff: StaffMember,
): Promise<void> {
  const numbers = settlement.parts.map(({ orderId }) => orderId);
  const known = await orders(deskRoutes.findPayable, { body: { numbers, amounts: [], withCourier: false } });
  const unknown = numbers.find((number) => !known.some((order) => order.id === number));
  if (unknown !== undefined) throw notFound(`Order ${unknown}`);
  await database.transaction(async (sql) => {
    await lockCredits(sql);
    await refuseStale(sql, settlement, known);
    await settleCredit(sql, id, settlement, { staff, now: now() });
  });
}

/** One that still has parts on orders stays settled: only the rest of it is for no order. */
export async function ignoreCredits(
  sql: Sql,
  ids: string[],
  { staff, now }: DecidedBy,
): Promise<CreditTally> {
  await lockCredits(sql);
  const ignored = await rows<Pick<CreditRow, 'id' | 'amount' | 'day'>>(
    sql,
    `UPDATE bank_credits SET decided_by = $2,
       state = CASE WHEN EXISTS (SELECT FROM credit_parts WHERE credit_id = id) THEN 'settled' ELSE 'ignored' END
     WHERE id = ANY ($1) AND state = 'waiting' RETURNING id, amount, day`,
    [ids, staff.email],
  );
  for (const credit of ignored) {
    await closeCredit(sql, credit, { staff, now });
    await audit(sql, staff, 'credit.ignore', credit.id);
  }
  return tallyOf(ignored);
}

export async function reopenCredit(
  { database, orders, now }: Dependencies,
  id: string,
  staff: StaffMember,
): Promise<void> {
  const recorded = { where: { creditId: id, linked: false }, order: { orderId: 'ASC' } } as const;
  const numbers = (await database.manager.find(CreditParts, recorded)).map(({ orderId }) => orderId);
  const known = await orders(deskRoutes.findPayable, { body: { numbers, amounts: [], withCourier: false } });
  const gone = known.filter(hasLeft).map((order) => order.id);

  await database.transaction(async (sql) => {
    await lockCredit(sql, id);
    for (const { orderId, paymentId } of await sql.find(CreditParts, recorded)) {
      const reason = 'Încasare din extras, atribuită greșit';
      const mistake = { orderId, paymentId, reason, hadLeft: gone.includes(orderId) };
      await correctEntry(sql, orders, mistake, staff, now());
    }
    await sql.delete(CreditParts, { creditId: id });
    await waitAgain(sql, id, { staff, now: now() });
    await audit(sql, staff, 'credit.reopen', id);
  });
}
