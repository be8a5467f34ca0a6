import { companyEvents, type VatStatus } from '@rigshop/contracts/catalog';
import { isVoid } from '@rigshop/contracts/order-rules';
import { hasEnded, isReverseCharged } from '@rigshop/contracts/reverse-charge';
import { dayOf } from '@rigshop/romania/calendar';
import { cuiDigits } from '@rigshop/romania/identifiers';
import { values, type Sql } from '@rigshop/service-kit/database';
import { on, type Subscription } from '@rigshop/service-kit/handlers';
import type { Dependencies } from '../dependencies';
import { changeOrder } from '../lifecycle/change-order';
import { momentOf } from '../lifecycle/commit-change';
import type { Moment } from '../lifecycle/fulfilling';
import type { BuyerVat, Decision, Order } from '../lifecycle/order';
import { isChargeable, taxDayOf } from './reprice';
import { qualifies } from './reverse-charge';

// The buyer agreed to a total, so neither the register nor the calendar changes it. They only tell staff.

function doubtOf(order: Order, paysVat: boolean, { settings, now }: Moment): BuyerVat['doubt'] {
  if (isReverseCharged(order.lines)) return paysVat ? null : 'reverse_charge_not_due';
  return paysVat && qualifies(order, settings, taxDayOf(order, now)) ? 'reverse_charge_due' : null;
}

/** The first answer after an order checks it. Once its invoice is due, a firm's later status says nothing of it. */
export function hearVatStatus({ cui, paysVat }: VatStatus, moment: Moment): Decision {
  return (order) => {
    const { buyerVat, details } = order;
    if (!buyerVat || cuiDigits(details.company?.cui ?? '') !== cui) return null;
    const isNews = buyerVat.paysVat !== paysVat;
    if (buyerVat.isConfirmed && (!isNews || isChargeable(order))) return null;
    const doubt = isNews ? doubtOf(order, paysVat, moment) : buyerVat.doubt;
    return { event: 'updated', fields: { buyerVat: { paysVat, isConfirmed: true, doubt } } };
  };
}

export function companySubscription(dependencies: Dependencies): Subscription {
  async function hear(sql: Sql, status: VatStatus): Promise<void> {
    const ids = await values<string>(
      sql,
      `SELECT id FROM orders WHERE buyer_vat IS NOT NULL AND details #>> '{company,cui}' IN ($1, 'RO' || $1)
         AND NOT (was_paid AND buyer_vat @> '{"isConfirmed": true}') ORDER BY id`,
      [status.cui],
    );
    for (const id of ids)
      await changeOrder(sql, id, hearVatStatus(status, await momentOf(dependencies)), null);
  }
  return { source: 'catalog', topic: 'company', handlers: [on(companyEvents.checked, hear)] };
}

/** VAT follows the day of payment or dispatch, which may come after the last day. The owner may also move that day. */
export function followLastDay({ settings: { invoicing }, now }: Moment): Decision {
  return (order) => {
    const { buyerVat, pricedOn } = order;
    if (!buyerVat || !pricedOn) return null;
    const isOver = hasEnded(invoicing, dayOf(now));
    if (buyerVat.doubt === 'reverse_charge_ended' && !isOver)
      return { event: 'updated', fields: { buyerVat: { ...buyerVat, doubt: null } } };
    const waits = isReverseCharged(order.lines) && !isChargeable(order) && !isVoid(order);
    if (!isOver || !waits || buyerVat.doubt || hasEnded(invoicing, pricedOn)) return null;
    return { event: 'updated', fields: { buyerVat: { ...buyerVat, doubt: 'reverse_charge_ended' } } };
  };
}

export async function findOutlasting({ database, settings, now }: Dependencies): Promise<string[]> {
  const { invoicing } = await settings();
  return values(
    database.manager,
    `SELECT id FROM orders WHERE buyer_vat IS NOT NULL AND CASE WHEN $1
       THEN buyer_vat ->> 'doubt' IS NULL AND priced_on <= $2 AND NOT was_paid
         AND fulfilment_state IN ('open', 'confirmed', 'ready_for_pickup')
         AND EXISTS (SELECT FROM order_lines WHERE order_id = orders.id AND reverse_charge AND quantity > 0)
       ELSE buyer_vat ->> 'doubt' = 'reverse_charge_ended' END`,
    [hasEnded(invoicing, dayOf(now())), invoicing.reverseChargeUntil],
  );
}

export async function checkOutlasting(dependencies: Dependencies, id: string): Promise<void> {
  const decide = followLastDay(await momentOf(dependencies));
  await dependencies.database.transaction((sql) => changeOrder(sql, id, decide, null));
}
