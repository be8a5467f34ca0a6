import type { MailKind, ShopMailKind } from '@rigshop/contracts/documents';
import { type OrderReturn, type OrderSnapshot } from '@rigshop/contracts/orders';
import { isPaidToCourier, isVoid, MONEY_FLAGS, sellsNothing } from '@rigshop/contracts/standing';

import { owedJobMails, PASSING_JOB_MAILS } from '../workshop/owed-mails';

export interface OwedMail {
  kind: MailKind;
  /** What it is about. An order gets one mail of a kind per cause. */
  cause: string;
  documentId?: string;
}

/** How the cause starts of a certificate that is mailed again for its serial numbers. */
export const NEW_SERIALS = 'serials-';

/** A refunded return is told of by its refund's own mail. */
const RETURN_MAILS: Partial<Record<OrderReturn['state'], MailKind>> = {
  received: 'return_received',
  rejected: 'return_rejected',
  closed: 'return_closed',
};

/** These would mislead once the order has moved on, as it can while the mail server is down. */
const PERISHABLE: MailKind[] = [
  ...PASSING_JOB_MAILS,
  'reminder',
  'part_paid',
  'expired',
  'ready_for_pickup',
  'refunded',
  'shop_payment_claimed',
];

function when(condition: boolean, kind: MailKind, cause = 'order'): OwedMail[] {
  return condition ? [{ kind, cause }] : [];
}

/** An expired order can be reopened, and each of its lives has its own hold id. */
function aboutPayment(order: OrderSnapshot): OwedMail[] {
  const { paymentState, holdId, amountPaid } = order;
  const isOpen = !sellsNothing(order);
  // The courier's payout is no news to a buyer who has had their money back since.
  const isLatePayout = isPaidToCourier(order) && order.refunds.length > 0;
  const awaitsBuyer = ['unpaid', 'failed', 'partly_paid'].includes(paymentState) && order.payBy !== null;
  return [
    ...when(isOpen && order.reminded && awaitsBuyer, 'reminder', holdId),
    ...when(!isVoid(order) && paymentState === 'claimed', 'shop_payment_claimed', `${holdId}/${amountPaid}`),
    ...when(isOpen && paymentState === 'partly_paid' && !order.wasPaid, 'part_paid', String(amountPaid)),
    ...when(order.wasPaid && order.pricing.total > 0 && !isLatePayout, 'paid', String(order.paymentRevision)),
    ...order.refunds.flatMap(({ id, state }) => when(state === 'completed', 'refunded', id)),
    // A flag that returns after more money has moved is news again.
    ...MONEY_FLAGS.flatMap((flag) => {
      const moved = flag === 'refund_failed' ? order.refunds.length : amountPaid;
      return when(order.flags.includes(flag), 'shop_money', `${flag}/${moved}`);
    }),
  ];
}

function aboutGoods({
  fulfilmentState: state,
  cancelReason,
  holdId,
  job,
  trackingNumber,
}: OrderSnapshot): OwedMail[] {
  return [
    ...when(state === 'ready_for_pickup', 'ready_for_pickup'),
    ...when(state === 'shipped' || state === 'delivered', 'shipped', trackingNumber ?? ''),
    ...when(state === 'refused', 'refused'),
    ...when(state === 'lost', 'lost'),
    ...when(
      state === 'cancelled' && job?.state !== 'no_show',
      cancelReason === 'expired' ? 'expired' : 'cancelled',
      holdId,
    ),
  ];
}

function aboutReturn({ id, state }: OrderReturn): OwedMail[] {
  const kinds: MailKind[] = ['withdrawal', 'shop_withdrawal'];
  return kinds.concat(RETURN_MAILS[state] ?? []).map((kind) => ({ kind, cause: id }));
}

/** The mails that an order in this state should have had. A document's mail comes with the document. */
export function owedMails(order: OrderSnapshot): OwedMail[] {
  const first: MailKind[] = ['placed', 'shop_order_placed'];
  return [
    ...(order.job ? owedJobMails(order, order.job) : first.map((kind) => ({ kind, cause: 'order' }))),
    // A corrected e-mail has ended the links in the earlier mails.
    ...when(!!order.details.linkRevision, 'link', String(order.details.linkRevision)),
    ...aboutPayment(order),
    ...aboutGoods(order),
    ...order.returns.flatMap(aboutReturn),
  ];
}

export function isOutdated({ kind, cause }: OwedMail, order: OrderSnapshot): boolean {
  if (kind === 'reopened') return cause !== order.holdId || isVoid(order);
  if (kind === 'warranty') return isVoid(order);
  return (
    PERISHABLE.includes(kind) && !owedMails(order).some((owed) => owed.kind === kind && owed.cause === cause)
  );
}

export function isForShop(kind: MailKind): kind is ShopMailKind {
  return kind.startsWith('shop_');
}
