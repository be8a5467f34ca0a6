import { lei } from '@rigshop/money';
import { useTranslation } from '@rigshop/shell-api';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { Notice, type Tone } from '@rigshop/ui/feedback';
import type { ReactNode } from 'react';
import { paymentPath } from '../payment/methods';
import { asksAdvance, OtherWays, useDeadline } from '../payment/payment-notices';
import type { OrderMessage } from './order-message';
import type { OrderView } from './with-order';

const TONES: Record<OrderMessage, Tone> = {
  expired: 'danger',
  cancelled: 'danger',
  refused: 'danger',
  lost: 'danger',
  refunded: 'info',
  withdrawn: 'info',
  paid: 'success',
  checking: 'info',
  pending: 'info',
  cash: 'info',
  claimed: 'info',
  failed: 'danger',
  due: 'warning',
};

/** Says how the order and its money stand, and offers to pay where that is the next thing to do. */
export function OrderNotice({
  view: { order, readOnly },
  message,
}: {
  view: OrderView;
  message: OrderMessage;
}): ReactNode {
  const { t } = useTranslation('checkout');
  const deadline = useDeadline(order);
  const mustPay = message === 'due' || message === 'failed';
  const mayPay = order.payable && !readOnly && (mustPay || message === 'claimed' || message === 'cash');
  const isOff = message === 'withdrawn' || (TONES[message] === 'danger' && !mustPay);
  // The courier has the money of a delivered parcel, and its buyer owes nothing.
  const hasPaidCourier = message === 'cash' && (order.paidToCourier || order.handedOverAt !== null);
  if (hasPaidCourier && order.amountRefunded === 0) return null;

  const wasNeverPaid = message === 'refunded' && order.paymentTerms && order.amountPaid === 0;
  if (wasNeverPaid) return <Notice tone="info">{t('message.nothingOwed')}</Notice>;

  const namesAdvance = mustPay && asksAdvance(order);
  const choosesWay = mustPay && order.paymentMethod === 'cash';
  const sentences = [
    message !== 'paid' &&
      !isOff &&
      order.advance > 0 &&
      order.advanceDue === 0 &&
      !hasPaidCourier &&
      t('message.advanceIn'),
    namesAdvance &&
      t('pay.advance', { advance: lei(order.advanceDue), rest: lei(order.amountDue - order.advanceDue) }),
    !hasPaidCourier &&
      !(namesAdvance && message === 'due') &&
      t(`message.${message === 'cash' ? order.deliveryMethod : message}`, {
        amount: lei(order.advanceDue || order.amountDue),
      }),
    (mustPay || message === 'cash') && deadline,
    isOff && order.amountKept > 0 && t('message.owed', { amount: lei(order.amountKept) }),
    order.amountRefunded > 0 && t('message.sentBack', { amount: lei(order.amountRefunded) }),
  ];
  return (
    <>
      <div aria-live="polite">
        <Notice tone={TONES[message]}>{sentences.filter(Boolean).join(' ')}</Notice>
      </div>
      {mayPay && (
        <Actions>
          {message !== 'cash' && (
            <ButtonLink
              look={mustPay ? 'primary' : 'secondary'}
              to={choosesWay ? `/payment-options/${order.id}` : paymentPath(order.id, order.paymentMethod)}
            >
              {t(
                order.paymentMethod === 'banktransfer' || !mustPay
                  ? 'confirmation.seeDetails'
                  : 'confirmation.pay',
              )}
            </ButtonLink>
          )}
          {!choosesWay && <OtherWays order={order} />}
        </Actions>
      )}
    </>
  );
}
