import { holdRoutes } from '@rigshop/contracts/catalog';
import { COURIER_NAMES } from '@rigshop/contracts/couriers';
import type { Packing, PickLine } from '@rigshop/contracts/orders';
import { goesByCourier, serialsOf, unitsIn } from '@rigshop/contracts/order-rules';
import type { Language, Paging } from '@rigshop/contracts/wire';
import { toRon } from '@rigshop/money';
import { rows, values, type Sql } from '@rigshop/service-kit/database';
import type { Page } from '@rigshop/service-kit/serve';
import { linesOnShelf } from '../backorders/awaited';
import type { Dependencies } from '../dependencies';
import type { Order } from '../lifecycle/order';
import { findTown } from '../places/find-place';
import { rambursOf } from './awb-state';

/** In an order that has not left, what is restocked is what was refunded. */
const TO_PICK = `
  SELECT item_id, sku, name, id, created_at, quantity FROM (
    SELECT item_id, sku, name, id, orders.created_at, CASE WHEN fulfilment_state <> 'shipped' THEN quantity - restocked
      ELSE (jsonb_path_query_first(unsent, '$[*] ? (@.line == $line).quantity', jsonb_build_object('line', line)))::int
      END AS quantity
    FROM order_listings JOIN orders USING (id) JOIN order_lines ON order_id = id
    WHERE tasks <> '{}' AND tasks && '{ship,prepare}' AND type = 'product') AS lines
  WHERE quantity > 0`;

export async function pickList(
  sql: Sql,
  { limit, offset }: Paging,
  language: Language,
): Promise<Page<PickLine>> {
  const [total = 0] = await values<number>(sql, `SELECT count(DISTINCT item_id) FROM (${TO_PICK}) AS picked`);
  const found = await rows<PickLine>(
    sql,
    `SELECT item_id AS "productId", max(sku) AS sku, max(name ->> $1) AS name, sum(quantity)::int AS quantity,
       (array_agg(id ORDER BY created_at))[:20] AS orders
     FROM (${TO_PICK}) AS picked GROUP BY item_id ORDER BY 3, 1 LIMIT $2 OFFSET $3`,
    [language, limit, offset],
  );
  return { rows: found, total };
}

/** A locker's own courier, or else first those that know the town, and of those the one that was used last. */
async function couriersFor(
  { database, couriers }: Dependencies,
  { details }: Order,
): Promise<Packing['couriers']> {
  const { locker, shippingAddress } = details;
  if (!goesByCourier(details) || !shippingAddress) return [];
  const connected = couriers();
  const [usual] = await values<string>(
    database.manager,
    "SELECT courier FROM awbs WHERE purpose = 'delivery' AND is_watched ORDER BY created_at DESC LIMIT 1",
  );
  const able = await Promise.all(
    COURIER_NAMES.filter((name) => connected[name] && name === (locker?.courier ?? name)).map(
      async (courier) => ({
        courier,
        knowsTown: !!locker || (await findTown(database.manager, courier, shippingAddress)) !== null,
      }),
    ),
  );
  const rank = ({ courier, knowsTown }: (typeof able)[number]): number =>
    Number(knowsTown) * 2 + Number(courier === usual);
  return able.toSorted((a, b) => rank(b) - rank(a));
}

export async function packingOf(
  dependencies: Dependencies,
  order: Order,
  language: Language,
): Promise<Packing> {
  const unsent = order.job ? [] : linesOnShelf(order);
  const waiting = order.lines.filter(({ line }) => unitsIn(unsent, line) > 0);
  const facts = await dependencies.catalog(holdRoutes.packing, {
    body: { ids: waiting.flatMap(({ id, type }) => (type === 'product' ? id : [])) },
  });
  return {
    lines: waiting.map((item) => {
      const product = facts.find(({ id }) => id === item.id);
      return {
        line: item.line,
        name: item.name[language],
        imageUrl: item.imageUrl,
        sku: product?.sku ?? item.sku,
        gtin: product?.gtin ?? null,
        quantity: unitsIn(unsent, item.line),
        grams: product?.measure.grams ?? 0,
        isWeightGuessed: product?.isGuessed ?? true,
        serials: serialsOf(item, 'sold'),
        serialsLeft: item.type === 'free' ? 0 : item.quantity - serialsOf(item, 'sold', 'returned').length,
        productId: item.id,
        needsSerial: product?.needsSerial ?? false,
      };
    }),
    ramburs: toRon(rambursOf(order)),
    couriers: await couriersFor(dependencies, order),
  };
}
