import { HAS_LEFT, IS_VOID, lei, type Check, type Finding } from './finding';

/** What was paid for or has left is invoiced, less what was refunded. A cancelled sale nets to nothing. */
export const invoicesAgainstPayments: Check = async (cluster) => {
  const orders = await cluster.query<{ id: string; revision: number; due: number }>(
    'orders',
    `SELECT id, revision, CASE
       WHEN details -> 'billingAddress' = 'null' OR ${IS_VOID} THEN 0
       WHEN was_paid OR ${HAS_LEFT} THEN (pricing ->> 'total')::float -
         (SELECT coalesce(sum(total::float), 0) FROM jsonb_path_query(account, '$.refunds[*].lines[*].total') AS total)
       ELSE 0 END AS due
     FROM orders`,
  );
  const copies = await cluster.query<{ id: string; revision: number; excused: boolean; invoiced: number }>(
    'documents',
    `SELECT id, revision, waits OR invoiced_elsewhere OR snapshot -> 'details' ? 'erased' AS excused,
       (SELECT coalesce(sum(total::float), 0) FROM documents, jsonb_path_query(content, '$.lines[*].total') AS total
        WHERE order_id = order_copies.id AND number IS NOT NULL) AS invoiced
     FROM order_copies`,
  );
  const copyOf = new Map(copies.map((copy) => [copy.id, copy]));

  return orders.flatMap(({ id, revision, due }): Finding[] => {
    const copy = copyOf.get(id);
    const awaits = { orderId: id, consumer: 'documents' } as const;
    if (copy?.revision !== revision)
      return [
        {
          text: `Order ${id} is at revision ${revision}, and its documents at ${copy?.revision ?? 0}`,
          awaits,
        },
      ];
    if (copy.excused || copy.invoiced === due) return [];
    return [{ text: `Order ${id} should be invoiced for ${lei(due)}, and is for ${lei(copy.invoiced)}` }];
  });
};

/** From a series' first number to its counter, each is on a document, or was declared lost after a restore. */
export const invoiceNumbers: Check = async (cluster) => {
  const gaps = await cluster.query<{ series: string; first: number; last: number }>(
    'documents',
    `WITH used AS (
       SELECT series, number AS first, number AS last FROM documents WHERE number IS NOT NULL
       UNION ALL SELECT series, first, last FROM lost_numbers
       UNION ALL SELECT series, last_number + 1, last_number + 1 FROM invoice_counters)
     SELECT * FROM (
       SELECT series, lag(last) OVER (PARTITION BY series ORDER BY first) + 1 AS first, first - 1 AS last FROM used) AS between_them
     WHERE first <> last + 1`,
  );
  return gaps.map(({ series, first, last }) => ({
    text:
      first > last
        ? `Series ${series} would use number ${first - 1} again`
        : `Series ${series} lacks ${first === last ? `number ${first}` : `the numbers ${first} to ${last}`}`,
  }));
};
