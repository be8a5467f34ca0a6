import { addDays, dayOf } from '@rigshop/romania/calendar';
import { values, type Sql } from '@rigshop/service-kit/database';
import { addUnits } from '../serials/units';
import { indexClaim } from '../supplier-warranty/find-claims';

const DAYS_AWAY = 4;
const DAYS_LEFT = 26;

const serialOf = (productId: number, unit: number): string => `DEMO-${productId}-${unit}`;

/** Two serials for each of a few graphics cards, and a third unit that is with its supplier. No stock moves. */
export async function addDemoSerials(sql: Sql, now: Date): Promise<void> {
  const cards = await values<number>(
    sql,
    "SELECT id FROM products WHERE attributes ->> 'kind' = 'gpu' AND stock >= 4 ORDER BY id LIMIT 3",
  );
  const shelved = cards.flatMap((productId) =>
    [1, 2].map((unit) => ({ productId, serial: serialOf(productId, unit) })),
  );
  await addUnits(sql, shelved, { state: 'on_shelf', cause: 'scanned' });

  const [productId] = cards;
  if (productId === undefined) return;
  const [serial, today] = [serialOf(productId, 3), dayOf(now)];
  const [claimId = 0] = await values<number>(
    sql,
    `INSERT INTO supplier_claims (state, source, product_id, serial, supplier_id, fault, rma_number, sent_on, due_on)
     VALUES ('sent', 'shelf', $1, $2, (SELECT min(id) FROM suppliers WHERE demo),
       'Artefacte pe ecran după câteva minute de joc', 'RMA-20417', $3, $4) RETURNING id`,
    [productId, serial, addDays(today, -DAYS_AWAY), addDays(today, DAYS_LEFT)],
  );
  await addUnits(sql, [{ productId, serial }], { state: 'at_supplier', cause: 'supplier_claim', claimId });
  await indexClaim(sql, claimId);
}
