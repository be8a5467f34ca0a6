import type { CustomerAccount, ListedCustomer } from '@rigshop/contracts/orders';
import type { Paging } from '@rigshop/contracts/wire';
import { sum, toRon, type Bani } from '@rigshop/money';
import type { Day } from '@rigshop/romania/calendar';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { ApiError } from '@rigshop/service-kit/errors';
import type { Page } from '@rigshop/service-kit/serve';
import { readOrders } from '../db/order-store';
import type { Order } from '../lifecycle/order';
import { balance } from '../lifecycle/status';
import { toCompanyTerms } from '../terms/company-terms';
import { creditUsedBy } from '../terms/credit-limit';
import { COMPANY } from './customer-key';
import { readContacts } from './read-contacts';

interface Figures extends Record<'spent' | 'owed' | 'overdue', Bani>, Record<'firstAt' | 'lastAt', Date> {
  key: string;
  orders: number;
  jobs: number;
  terms: { days: number; creditLimit: Bani } | null;
}

function noCustomer(): ApiError {
  return new ApiError(404, 'no_customer');
}

export async function customerKeyAt(sql: Sql, orderId: string): Promise<string> {
  const [key] = await values<string>(sql, 'SELECT customer_key FROM customer_orders WHERE id = $1', [
    orderId,
  ]);
  if (!key) throw noCustomer();
  return key;
}

export async function readCustomers(sql: Sql, keys: string[], today: Day): Promise<ListedCustomer[]> {
  const contacts = await readContacts(sql, keys);
  const figures = await rows<Figures>(
    sql,
    `SELECT key, history.*, debts.*, (SELECT json_build_object('days', days, 'creditLimit', credit_limit) FROM company_terms
       WHERE key LIKE '${COMPANY}%' AND tax_id = substr(key, ${COMPANY.length + 1})) AS terms
     FROM unnest($1::text[]) WITH ORDINALITY AS wanted (key, place),
       LATERAL (SELECT count(*) FILTER (WHERE kind = 'product') AS orders, count(*) FILTER (WHERE kind = 'service') AS jobs,
           min(created_at) AS "firstAt", max(created_at) AS "lastAt", sum(spent)::bigint AS spent
         FROM customer_orders WHERE customer_key = key) AS history,
       LATERAL (SELECT coalesce(sum(amount), 0)::bigint AS owed, coalesce(sum(amount) FILTER (WHERE due_on < $2), 0)::bigint AS overdue
         FROM order_debts WHERE debtor = key) AS debts
     WHERE orders + jobs > 0 ORDER BY place`,
    [keys, today],
  );
  return figures.flatMap(({ key, firstAt, lastAt, spent, owed, overdue, terms, ...counts }) => {
    const contact = contacts.get(key);
    if (!contact) return [];
    return {
      ...contact,
      ...counts,
      firstAt: firstAt.toISOString(),
      lastAt: lastAt.toISOString(),
      spent: toRon(spent),
      owed: toRon(owed),
      overdue: toRon(overdue),
      terms: terms && toCompanyTerms(terms),
    };
  });
}

export async function readAccount(sql: Sql, key: string, today: Day): Promise<CustomerAccount> {
  const [customer] = await readCustomers(sql, [key], today);
  const [open] = await rows<{ awaited: Bani; overpaid: string[] }>(
    sql,
    `SELECT coalesce(sum(outstanding) FILTER (WHERE debtor IS NULL), 0)::bigint AS awaited,
       coalesce(array_agg(id) FILTER (WHERE flags && '{overpaid,paid_but_cancelled}'), '{}') AS overpaid
     FROM customer_orders JOIN order_listings USING (id) LEFT JOIN order_debts USING (id)
     WHERE customer_key = $1 AND (outstanding > 0 OR flags <> '{}')`,
    [key],
  );
  if (!customer || !open) throw noCustomer();
  const overpaid = await readOrders(sql, open.overpaid);
  return {
    ...customer,
    awaited: toRon(open.awaited),
    owedBack: toRon(sum(overpaid.map((order) => balance(order).surplus))),
    creditUsed: toRon(customer.taxId ? await creditUsedBy(sql, customer.taxId) : 0),
  };
}

export async function readCustomerHistory(
  sql: Sql,
  key: string,
  { limit, offset }: Paging,
): Promise<Page<Order>> {
  const [{ ids, total } = { ids: [], total: 0 }] = await rows<{ ids: string[]; total: number }>(
    sql,
    `SELECT (SELECT count(*) FROM customer_orders WHERE customer_key = $1) AS total,
       ARRAY(SELECT id FROM customer_orders WHERE customer_key = $1 ORDER BY created_at DESC, id LIMIT $2 OFFSET $3) AS ids`,
    [key, limit, offset],
  );
  return { rows: await readOrders(sql, ids), total };
}
