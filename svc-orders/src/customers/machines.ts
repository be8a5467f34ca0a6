import { holdRoutes } from '@rigshop/contracts/catalog';
import { hasLeft, isVoid, unitsIn } from '@rigshop/contracts/order-rules';
import type { Machine, OrderLine } from '@rigshop/contracts/orders';
import type { Language } from '@rigshop/contracts/wire';
import { codeKey } from '@rigshop/romania/text';
import { values } from '@rigshop/service-kit/database';
import { readOrders } from '../db/order-store';
import type { Dependencies } from '../dependencies';
import type { Order } from '../lifecycle/order';
import { leftAt, refundedUnits } from '../lifecycle/status';

/** A reseller's older goods are found by their serials. */
const RECENT_ORDERS = 100;

/** The units of a line that the customer still has. Those with no serial count only if they are PCs. */
function keptOf(order: Order, item: OrderLine, isPc: boolean, language: Language): Machine[] {
  const sale = { orderId: order.id, kind: 'bought', at: leftAt(order) ?? order.createdAt } as const;
  const kept = item.quantity - refundedUnits(order, item.line) - unitsIn(order.unsent, item.line);
  if (item.type !== 'product' || kept <= 0) return [];
  const numbered = item.units
    .filter(({ state, serial }) => state === 'sold' && serial !== null)
    .map(({ serial, supplied }) => ({
      ...sale,
      name: (supplied?.product ?? item).name[language],
      serial,
      quantity: 1,
    }));
  const quantity = kept - numbered.length;
  return isPc && quantity > 0
    ? [...numbered, { ...sale, name: item.name[language], serial: null, quantity }]
    : numbered;
}

function broughtWith({ id, job }: Order): Machine[] {
  if (!job?.intake) return [];
  const { device, serial, receivedAt } = job.intake;
  return [
    { orderId: id, kind: 'brought', name: device, serial: serial || null, quantity: 1, at: receivedAt },
  ];
}

function deviceOf({ serial, name }: Machine): string {
  return codeKey(serial ?? name);
}

/** Newest first. A device that came in several times is listed once, with its last visit. */
export async function readMachines(
  { database, catalog }: Dependencies,
  key: string,
  language: Language,
): Promise<Machine[]> {
  const recent = await values<string>(
    database.manager,
    'SELECT id FROM customer_orders WHERE customer_key = $1 ORDER BY created_at DESC LIMIT $2',
    [key, RECENT_ORDERS],
  );
  const orders = await readOrders(database.manager, recent);
  const sales = orders.filter((order) => hasLeft(order) && !isVoid(order));
  const products = sales.flatMap(({ lines }) => lines.filter(({ type }) => type === 'product'));
  const ids = [...new Set(products.map(({ id }) => id))];
  const facts = ids.length > 0 ? await catalog(holdRoutes.packing, { body: { ids } }) : [];
  const pcs = new Set(facts.filter(({ isPc }) => isPc).map(({ id }) => id));

  const bought = sales.flatMap((order) =>
    order.lines.flatMap((item) => keptOf(order, item, pcs.has(item.id), language)),
  );
  const visits = orders.flatMap(broughtWith);
  const brought = visits.filter(
    (visit) => visits.find((each) => deviceOf(each) === deviceOf(visit)) === visit,
  );
  return [...bought, ...brought].toSorted((a, b) => b.at.localeCompare(a.at));
}
