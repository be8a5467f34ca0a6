import { purchaseEvents, type PurchaseSnapshot } from '@rigshop/contracts/catalog';
import { rows, withIsoTimes, type Sql } from '@rigshop/service-kit/database';
import { publish } from '@rigshop/service-kit/outbox';

/** Has svc-documents print the order as it stands, and mail what its supplier has yet to be told. */
export async function announceOrder(sql: Sql, id: number): Promise<void> {
  const changed = await rows<Omit<PurchaseSnapshot, 'createdAt'> & { createdAt: Date }>(
    sql,
    `UPDATE purchase_orders AS orders SET revision = revision + 1 FROM suppliers
     WHERE orders.id = $1 AND suppliers.id = supplier_id
     RETURNING orders.id, revision, number, state, orders.created_at AS "createdAt", expected_on::text AS "expectedOn",
       orders.currency, orders.note, times_sent AS "timesSent", tells_end AS "tellsEnd",
       json_build_object('name', suppliers.name, 'cui', cui, 'email', email, 'language', language) AS supplier,
       (SELECT json_agg(json_build_object('name', products.name, 'supplierCode', supplier_code, 'makerCode', maker_code,
            'gtin', gtin, 'quantity', quantity, 'received', received, 'cost', cost) ORDER BY line.id)
        FROM purchase_order_lines AS line JOIN products ON products.id = product_id WHERE purchase_order_id = $1) AS lines`,
    [id],
  );
  for (const order of changed) await publish(sql, purchaseEvents.changed, withIsoTimes(order));
}
