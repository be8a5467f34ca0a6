import type { AdminOrderWithItems, FulfilmentStep } from '@rigshop/contracts/orders';
import type { Account } from '@rigshop/contracts/payments';
import { isOpenReturn } from '@rigshop/contracts/order-rules';

export type NextAction =
  'retry' | 'reopen' | 'cancel' | 'receive' | 'return' | 'surplus' | 'restock' | 'step' | 'payment' | null;

/** What the panels of an order's page are given. The account is missing while its service is away. */
export interface OrderWork extends AdminOrderWithItems {
  account: Account | undefined;
  next: NextAction;
}

const USUAL_STEPS: FulfilmentStep[] = ['confirmed', 'ready_for_pickup', 'picked_up', 'shipped', 'delivered'];

/** The steps that lead on, and not those for when something goes wrong. */
export function usualSteps(steps: FulfilmentStep[]): FulfilmentStep[] {
  return steps.filter((step) => USUAL_STEPS.includes(step));
}

interface Facts {
  order: Pick<AdminOrderWithItems['order'], 'nextSteps' | 'reopenable' | 'withdrawnUnpaid'>;
  items: Pick<AdminOrderWithItems['items'][number], 'returnable' | 'restockable'>[];
  returns: Pick<AdminOrderWithItems['returns'][number], 'state' | 'nextSteps' | 'refundState'>[];
}
type Money = Pick<Account, 'outstanding' | 'surplus'> & {
  refunds: Pick<Account['refunds'][number], 'state'>[];
};

/** Whether the buyer has paid for a ramburs parcel is known only once it is marked as delivered or refused. */
export function awaitsDelivery(order: Facts['order'], account: Money | undefined): boolean {
  return order.nextSteps.includes('delivered') && !!account && account.outstanding > 0;
}

export function isRefundUnderWay({ refundState }: Facts['returns'][number]): boolean {
  return refundState === 'pending' || refundState === 'failed';
}

/** The one action that the page highlights. Money that is owed back comes before work that can wait. */
export function nextAction({ order, items, returns }: Facts, account: Money | undefined): NextAction {
  const open = returns.filter(isOpenReturn);
  const hasNotLeft = order.nextSteps.includes('cancelled');
  const hasSurplus = !!account && account.surplus > 0;
  const candidates: [NextAction, boolean][] = [
    ['retry', !!account?.refunds.some(({ state }) => state === 'failed')],
    ['reopen', order.reopenable && hasSurplus],
    ['cancel', hasNotLeft && (order.withdrawnUnpaid || items.every(({ returnable }) => returnable === 0))],
    ['step', open.length > 0 && awaitsDelivery(order, account)],
    ['receive', !hasNotLeft && !hasSurplus && open.some(({ nextSteps }) => nextSteps.includes('received'))],
    ['return', !open.every(isRefundUnderWay)],
    ['surplus', hasSurplus],
    ['restock', items.some(({ restockable }) => restockable > 0)],
    ['step', usualSteps(order.nextSteps).length > 0],
    ['payment', !!account && account.outstanding > 0],
  ];
  return candidates.find(([, applies]) => applies)?.[0] ?? null;
}

export function buttonLook(next: NextAction, action: NextAction): 'primary' | 'secondary' {
  return next === action ? 'primary' : 'secondary';
}
