import type { ToBuy, ToBuyQuery, ToBuyRow, WaitingOrder } from '@rigshop/contracts/catalog';
import type { Language } from '@rigshop/contracts/wire';
import { addWorkingDays, dayOf, type Day } from '@rigshop/romania/calendar';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import { groupBy } from '@rigshop/service-kit/group-by';
import { findNeeds, type ProductNeed } from './find-needs';
import { promiseAtStake } from './needs';
import { rankOffers } from './rank-offers';
import { readOffers } from './read-offers';

const WAITING_SHOWN = 10;

interface OfProduct {
  productId: number;
}

const NAMES = 'SELECT id AS "productId", name ->> $2 AS name, sku FROM products WHERE id = ANY ($1)';

const WAITING = `
  SELECT product_id AS "productId", left(hold_id, 8) AS "orderId", kind, sum(awaited) AS units, is_firm AS "isFirm",
    min(due_on)::text AS "dueOn"
  FROM backorders WHERE product_id = ANY ($1) AND awaited > 0 GROUP BY 1, 2, kind, is_firm ORDER BY is_firm DESC, min(id)`;

const COMING = `
  SELECT product_id AS "productId", orders.id, number
  FROM purchase_orders AS orders JOIN purchase_order_lines ON purchase_order_id = orders.id
  WHERE state = 'open' AND received < quantity AND product_id = ANY ($1) ORDER BY orders.id`;

const LAST_SUPPLIERS = `
  SELECT DISTINCT ON (product_id) product_id AS "productId", supplier_id AS "supplierId"
  FROM goods_receipt_lines AS line JOIN goods_receipts ON goods_receipts.id = receipt_id
  JOIN suppliers ON suppliers.id = supplier_id
  WHERE product_id = ANY ($1) AND line.quantity > 0 AND reversed_at IS NULL AND NOT archived
  ORDER BY product_id, receipt_id DESC`;

function byProduct<Row extends OfProduct>(all: Row[]): (productId: number) => Row[] {
  const groups = groupBy(all, ({ productId }) => String(productId));
  return (productId) => groups.get(String(productId)) ?? [];
}

/** Counting working days is slow, and thousands of offers share a few lead times. */
function arrivalsFrom(today: Day, offers: { leadDays: number }[]): Map<number, Day> {
  const leadTimes = new Set(offers.map(({ leadDays }) => leadDays));
  return new Map([...leadTimes].map((days) => [days, addWorkingDays(today, days)]));
}

async function describe(sql: Sql, needs: ProductNeed[], language: Language): Promise<ToBuyRow[]> {
  const ids = needs.map(({ productId }) => productId);
  const read = async <Row>(statement: string, ...more: string[]): Promise<(productId: number) => Row[]> =>
    byProduct(await rows<Row & OfProduct>(sql, statement, [ids, ...more]));
  const nameOf = await read<Pick<ToBuyRow, 'name' | 'sku'>>(NAMES, language);
  const waitingFor = await read<WaitingOrder>(WAITING);
  const ordersOf = await read<ToBuyRow['purchaseOrders'][number]>(COMING);
  const lastSupplierOf = await read<{ supplierId: number }>(LAST_SUPPLIERS);
  const allOffers = await readOffers(sql, ids);
  const today = dayOf(new Date());
  const arrivals = arrivalsFrom(today, allOffers);
  const offersOf = byProduct(
    allOffers.map((offer) => ({ ...offer, arrivesOn: arrivals.get(offer.leadDays) ?? today })),
  );

  return needs.map((need) => {
    const { productId: id, quantity, forUnpaid, stock, onOrder } = need;
    const waiting = waitingFor(id);
    const dueOn = promiseAtStake(waiting, (stock ?? 0) + onOrder);
    const offers = rankOffers(offersOf(id), quantity || forUnpaid, dueOn);
    return {
      name: '',
      sku: null,
      ...nameOf(id)[0],
      ...need,
      purchaseOrders: ordersOf(id),
      waiting: waiting.slice(0, WAITING_SHOWN),
      moreWaiting: Math.max(waiting.length - WAITING_SHOWN, 0),
      dueOn,
      supplierId: (offers[0] ?? lastSupplierOf(id)[0])?.supplierId ?? null,
      offers,
    };
  });
}

/** Read it in one snapshot, so that `lastOrderId` is the last order whose goods it counts as on their way. */
export async function readToBuy(
  sql: Sql,
  { also, limit, offset }: ToBuyQuery,
  language: Language,
): Promise<ToBuy> {
  const needs = await findNeeds(sql, also);
  const [lastOrderId = 0] = await values<number>(sql, 'SELECT coalesce(max(id), 0) FROM purchase_orders');
  const isAdded = ({ productId }: OfProduct): boolean => also.includes(productId);
  const others = needs.filter((need) => !isAdded(need));
  return {
    rows: await describe(sql, [...needs.filter(isAdded), ...others.slice(offset, offset + limit)], language),
    total: others.length,
    suppliers: await rows(
      sql,
      `SELECT id, name, currency, coalesce(email, '') <> '' AS "hasEmail" FROM suppliers WHERE NOT archived ORDER BY name, id`,
    ),
    lastOrderId,
  };
}
