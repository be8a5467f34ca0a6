import { rows, type Sql } from '@rigshop/service-kit/database';
import { migration } from '@rigshop/service-kit/migration';
import { customerKeyOf, type Buyer } from '../../customers/customer-key';
import { buyerTextOf } from '../../customers/customer-order';

const BATCH = 5000;

const TABLES = `
  ALTER TABLE orders ADD payment_terms jsonb, ADD debt_reminder jsonb;

  CREATE TABLE customer_orders (
    created_at timestamptz NOT NULL,
    spent bigint NOT NULL,
    id text NOT NULL,
    kind text NOT NULL,
    customer_key text COLLATE "C" NOT NULL,
    search_text text COLLATE "C" NOT NULL
  );

  CREATE TABLE order_debts (
    id text PRIMARY KEY REFERENCES orders,
    kind text NOT NULL,
    debtor text COLLATE "C" NOT NULL,
    name text NOT NULL,
    amount bigint NOT NULL CHECK (amount > 0),
    due_on date
  );
  CREATE INDEX ON order_debts (debtor, kind);

  CREATE TABLE company_terms (
    tax_id text PRIMARY KEY,
    days int NOT NULL CHECK (days > 0),
    credit_limit bigint NOT NULL CHECK (credit_limit > 0)
  )`;

const BUYERS = `
  DECLARE buyers NO SCROLL CURSOR FOR
  SELECT id, coalesce(orders.created_at, jobs.created_at) AS created_at,
    CASE WHEN jobs.id IS NULL THEN 'product' ELSE 'service' END AS kind, coalesce(details, customer) AS buyer,
    CASE WHEN fulfilment_state IN ('cancelled', 'refused', 'lost') THEN 0
      WHEN was_paid OR fulfilment_state IN ('shipped', 'delivered', 'picked_up') THEN greatest(total -
        (SELECT coalesce(sum(back::bigint), 0) FROM jsonb_path_query(account, '$.refunds[*].lines[*].total') AS back), 0)
      ELSE 0 END::bigint AS spent
  FROM orders FULL JOIN jobs USING (id)`;

/** Names and phones are read by the code that reads a new order's, which SQL could not match. */
async function fileOrders(sql: Sql): Promise<void> {
  await sql.query(BUYERS);
  for (;;) {
    const batch = await rows<{ buyer: Buyer }>(sql, `FETCH ${BATCH} FROM buyers`);
    if (batch.length === 0) break;
    const filed = batch.map(({ buyer, ...order }) => ({
      ...order,
      customer_key: customerKeyOf(buyer),
      search_text: buyerTextOf(buyer),
    }));
    await sql.query(
      `INSERT INTO customer_orders SELECT * FROM json_populate_recordset(NULL::customer_orders, $1) WHERE customer_key IS NOT NULL`,
      [JSON.stringify(filed)],
    );
  }
  await sql.query('CLOSE buyers');
}

/** They are quicker to build whole than to keep up while the rows go in. */
const KEYS = `
  ALTER TABLE customer_orders ADD PRIMARY KEY (id), ADD FOREIGN KEY (id) REFERENCES checkouts;
  CREATE INDEX ON customer_orders (customer_key, created_at) INCLUDE (kind, search_text);
  ANALYZE customer_orders`;

const DEBTS = `
  INSERT INTO order_debts
  SELECT id, 'courier', 'courier:' || lower(coalesce(courier, '')), coalesce(courier, ''), outstanding,
    (handed_over_at AT TIME ZONE 'Europe/Bucharest')::date + 7
  FROM order_listings JOIN shipments ON order_id = id AND number = 1 WHERE 'courier_owes' = ANY (flags);

  INSERT INTO order_debts
  SELECT id, 'part_paid', coalesce(customer_key, 'order:' || id),
    coalesce(details #>> '{company,name}', nullif(details ->> 'fullName', ''), details ->> 'email'), outstanding,
    (CASE WHEN payment_method = 'cash' AND fulfilment_state NOT IN ('delivered', 'picked_up') THEN NULL
      ELSE coalesce(left_at, (jsonb_path_query_first(timeline, '$[*] ? (@.state == "collected").at') #>> '{}')::timestamptz,
        (term ->> 'payBy')::timestamptz) END AT TIME ZONE 'Europe/Bucharest')::date
  FROM order_listings JOIN orders USING (id) LEFT JOIN jobs USING (id) LEFT JOIN customer_orders USING (id)
    LEFT JOIN shipments ON order_id = id AND number = 1
  WHERE 'partly_paid' = ANY (flags) AND 'courier_owes' <> ALL (flags)`;

export const customers = migration('Customers1798790000500', TABLES, fileOrders, KEYS, DEBTS);
