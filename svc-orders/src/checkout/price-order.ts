import type { PricedLine, Settings } from '@rigshop/contracts/catalog';
import type { DeliveryMethod, OrderPricing } from '@rigshop/contracts/orders';
import { splitVat, sum, toBani, type Bani } from '@rigshop/money';
import { BUCHAREST } from '@rigshop/romania/counties';

export interface Buyer {
  deliveryMethod: DeliveryMethod;
  /** Null when the county is not known, which pays the fee. */
  countyCode: string | null;
  isCompany: boolean;
}

function deliveryFee(rule: Settings['delivery'], subtotal: Bani, buyer: Buyer): Bani {
  const free =
    buyer.deliveryMethod === 'pickup' ||
    subtotal === 0 ||
    (rule.freeInBucharest && buyer.countyCode === BUCHAREST) ||
    (rule.freeAbove !== null && subtotal >= toBani(rule.freeAbove));
  return free ? 0 : toBani(rule.fee);
}

/** The one calculation behind the quote and the order, so the total shown is the total charged. */
export function priceOrder(priced: readonly PricedLine[], buyer: Buyer, settings: Settings): OrderPricing {
  const vatRate = settings.invoicing.vatPayer ? settings.invoicing.vatRate : null;
  const taxed = (total: Bani): OrderPricing['delivery'] => ({
    total,
    vatRate,
    vat: splitVat(total, vatRate ?? 0).vat,
  });

  const lines = priced.map((line) => ({ ...line, discount: 0, ...taxed(line.unitPrice * line.quantity) }));
  const subtotal = sum(lines.map(({ total }) => total));
  const delivery = taxed(deliveryFee(settings.delivery, subtotal, buyer));
  const total = subtotal + delivery.total;
  const ceiling = settings.payments[buyer.isCompany ? 'cashCeilingCompany' : 'cashCeilingPerson'];
  return { lines, delivery, total, cardOnlyAtCounter: total > toBani(ceiling) };
}
