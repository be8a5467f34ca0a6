import type { Records, Subject } from '@rigshop/contracts/privacy';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { maskContacts, servePersonalData } from '@rigshop/service-kit/personal-data';
import type { Server } from '@rigshop/service-kit/server';
import { freeTextOf } from '@rigshop/service-kit/table-rules';
import { tables } from '../db/tables';
import type { Dependencies } from '../dependencies';
import { eraseNames } from './erase-names';

async function readCustomer(sql: Sql, { orders }: Subject): Promise<Records> {
  const ids = [orders.map(({ id }) => id)];
  return {
    payments: await rows(
      sql,
      `SELECT order_id AS "orderId", recorded_at AS at, kind, method, amount, reference FROM ledger
       WHERE order_id = ANY ($1) ORDER BY recorded_at`,
      ids,
    ),
    onlineAttempts: await rows(
      sql,
      `SELECT order_id AS "orderId", created_at AS at, method, state, amount FROM attempts
       WHERE order_id = ANY ($1) ORDER BY created_at`,
      ids,
    ),
    // A credit that also paid for other orders is a courier's, and names other people.
    bankTransfers: await rows(
      sql,
      `SELECT day, bank_credits.amount, payer, details FROM bank_credits JOIN credit_parts ON credit_id = id
       GROUP BY id HAVING every(order_id = ANY ($1)) ORDER BY day`,
      ids,
    ),
  };
}

/** The ledger and the statements are accounting records, which stay. Only the customer's name, e-mail and phone go. */
async function eraseCustomer(sql: Sql, subject: Subject): Promise<void> {
  // The contacts go first: an e-mail that holds the name is not recognised once that is masked.
  await maskContacts(sql, subject, freeTextOf(tables));
  await eraseNames(sql, subject);
}

export function privacyApi(server: Server, { database }: Dependencies): void {
  servePersonalData(server, database, { read: readCustomer, erase: eraseCustomer, freeText: {} });
}
