import { orderRoutes } from '@rigshop/contracts/orders';
import { personalDataRoutes, type Records, type Subject } from '@rigshop/contracts/privacy';
import { rows, type Sql } from '@rigshop/service-kit/database';
import { servePersonalData } from '@rigshop/service-kit/personal-data';
import { serve } from '@rigshop/service-kit/serve';
import type { Server } from '@rigshop/service-kit/server';
import { freeTextOf } from '@rigshop/service-kit/table-rules';
import { taxIdOf } from '../customers/customer-key';
import { readOrders } from '../db/order-store';
import { tables } from '../db/tables';
import type { Dependencies } from '../dependencies';
import { toSnapshot } from '../lifecycle/snapshots';
import { exportQuotes } from '../sales-quotes/privacy';
import { checkGrants } from './check-grants';
import { eraseCustomer } from './erase-customer';
import { findCustomer } from './find-customer';

/** Staff's notes about a customer are that customer's data too. Who wrote them is not. */
async function readCustomer(sql: Sql, { orders, messageIds, salesQuoteIds }: Subject): Promise<Records> {
  const ids = orders.map(({ id }) => id);
  const ofOrders = (columns: string, table: string): Promise<unknown[]> =>
    rows(
      sql,
      `SELECT order_id AS "orderId", at, ${columns} FROM ${table} WHERE order_id = ANY ($1) ORDER BY at`,
      [ids],
    );
  const theirs = await readOrders(sql, ids);
  return {
    terms: await rows(
      sql,
      'SELECT tax_id AS "taxId", days, credit_limit AS "creditLimit" FROM company_terms WHERE tax_id = ANY ($1)',
      [theirs.map(({ details }) => taxIdOf(details))],
    ),
    orders: theirs.map(toSnapshot).toSorted((a, b) => a.createdAt.localeCompare(b.createdAt)),
    salesQuotes: await exportQuotes(sql, salesQuoteIds),
    notes: await ofOrders('text', 'order_notes'),
    history: await ofOrders('what, detail', 'order_history'),
    parcels: await rows(
      sql,
      'SELECT order_id AS "orderId", courier, number, address, scans FROM awbs WHERE order_id = ANY ($1) ORDER BY created_at',
      [ids],
    ),
    photos: await ofOrders(
      `id, 'data:image/webp;base64,' || translate(encode(content, 'base64'), E'\\n', '') AS content`,
      'job_photos',
    ),
    messages: await rows(
      sql,
      `SELECT received_at AS at, name, email, subject, message, jsonb_path_query_array(replies, '$[*].text') AS replies
       FROM contact_messages WHERE id = ANY ($1) ORDER BY received_at`,
      [messageIds],
    ),
  };
}

export function privacyApi(server: Server, { database }: Dependencies): void {
  serve(server, orderRoutes.checkGrants, ({ body }) => checkGrants(database.manager, body));
  serve(server, personalDataRoutes.find, ({ body }) => findCustomer(database.manager, body));
  servePersonalData(server, database, {
    read: readCustomer,
    erase: eraseCustomer,
    freeText: freeTextOf(tables),
  });
}
