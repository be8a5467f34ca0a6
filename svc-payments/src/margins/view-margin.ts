import { orderRoutes, type OrderSnapshot } from '@rigshop/contracts/orders';
import type { OrderMargin } from '@rigshop/contracts/payments';
import type { Language } from '@rigshop/contracts/wire';
import { minus, plus, sum, toRon, toRonIfKnown } from '@rigshop/money';
import { ApiError } from '@rigshop/service-kit/errors';
import { setTimeout } from 'node:timers/promises';
import type { Dependencies } from '../dependencies';
import { describeItem, namesOf } from '../sales/attribute';
import { readFacts } from './read-facts';
import { sumIfKnown, workOutMargin, type Margin } from './work-out';

const COST_ARRIVES_MS = 4000;
const LOOK_AGAIN_MS = 100;

/** The cost of goods follows their dispatch by a moment. It is waited for, rather than called unknown. */
async function settledMargin({ database, now }: Dependencies, order: OrderSnapshot): Promise<Margin | null> {
  const lastLeftAt = new Date(order.shipments.at(-1)?.leftAt ?? order.leftAt ?? 0);
  const until = Math.min(lastLeftAt.getTime(), now().getTime()) + COST_ARRIVES_MS;
  for (;;) {
    const margin = workOutMargin(await readFacts(database.manager, order));
    if (!margin?.lines.some(({ isUnreported }) => isUnreported) || now().getTime() >= until) return margin;
    await setTimeout(LOOK_AGAIN_MS);
  }
}

export async function viewMargin(
  dependencies: Dependencies,
  orderId: string,
  language: Language,
): Promise<OrderMargin> {
  const order = await dependencies.orders(orderRoutes.snapshot, { params: { orderId } });
  if (order.job?.claim)
    throw new ApiError(409, 'margin_of_claim', `This claim counts in order ${order.job.claim.orderId}`);
  const margin = await settledMargin(dependencies, order);
  if (!margin) throw new ApiError(409, 'no_margin_yet');

  const { day, delivery, lines } = margin;
  const names = namesOf(order);
  const net = plus(delivery, ...lines.map((line) => line.net));
  const goodsCost = sumIfKnown(lines.map((line) => line.goodsCost));
  const fees = sum(lines.map((line) => line.fees));
  return {
    net: toRon(net),
    goodsCost: toRonIfKnown(goodsCost),
    fees: toRon(fees),
    margin: goodsCost === null ? null : toRon(minus(net, goodsCost, fees)),
    day,
    delivery: toRon(delivery),
    isPartial: order.unsent !== undefined,
    lines: lines.map((line) => ({
      ...line,
      ...describeItem(line.item),
      name: names.get(line.item)?.[language] ?? '',
      net: toRon(line.net),
      goodsCost: toRonIfKnown(line.goodsCost),
      warrantyCost: toRonIfKnown(line.warrantyCost),
    })),
    feeLines: margin.fees.map((fee) => ({ ...fee, amount: toRon(fee.amount) })),
  };
}
