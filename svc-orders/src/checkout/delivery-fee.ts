import type { HeldLine, Settings } from '@rigshop/contracts/catalog';
import type { Measure } from '@rigshop/contracts/couriers';
import { goesByCourier } from '@rigshop/contracts/order-rules';
import type { DeliveryMethod } from '@rigshop/contracts/orders';
import { plus, toBani, type Bani } from '@rigshop/money';
import { BUCHAREST } from '@rigshop/romania/counties';
import { measureBox } from '../shipments/measure-box';

export interface Delivery {
  deliveryMethod: DeliveryMethod | null;
  express?: boolean;
  /** Null when the county is not known, which pays the fee. */
  countyCode: string | null;
  grams?: number;
}

export function boxOfCart(lines: HeldLine[]): Measure {
  return measureBox(lines.filter(({ type }) => type === 'product'));
}

/** Free delivery waives the fee and the weight's surcharge, but not the one for express. */
export function deliveryFee(rule: Settings['delivery'], goods: Bani, delivery: Delivery): Bani {
  if (!goesByCourier(delivery)) return 0;
  const { deliveryMethod, countyCode, grams = 0 } = delivery;
  const express = deliveryMethod === 'delivery' && delivery.express ? toBani(rule.expressFee ?? 0) : 0;
  const isFree =
    (rule.freeInBucharest && countyCode === BUCHAREST) ||
    (rule.freeAbove !== null && goods >= toBani(rule.freeAbove));
  if (isFree) return express;
  const fee = deliveryMethod === 'locker' ? (rule.lockerFee ?? rule.fee) : rule.fee;
  const step = rule.weightSteps.findLast(({ aboveKg }) => grams / 1000 > aboveKg);
  return plus(toBani(fee), toBani(step?.surcharge ?? 0), express);
}
