import { lei } from '@rigshop/money';
import { useTranslation } from '@rigshop/shell-api';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { Notice, type Tone } from '@rigshop/ui/feedback';
import type { ReactNode } from 'react';
import { paymentPath } from '../payment/methods';
import { OtherWays, useDeadline } from '../payment/payment-notices';
import type { Standing } from './standing';
import type { OrderView } from './with-order';

const TONES: Record<Standing, Tone> = {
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
export function StandingNotice({
  view: { order, readOnly },
  standing,
}: {
  view: OrderView;
  standing: Standing;
}): ReactNode {
  const { t } = useTranslation('checkout');
  const deadline = useDeadline(order);
  const mustPay = standing === 'due' || standing === 'failed';
  const mayPay = order.payable && !readOnly && (mustPay || standing === 'claimed' || standing === 'cash');
  const isOff = standing === 'withdrawn' || (TONES[standing] === 'danger' && !mustPay);
  const held = order.amountPaid - order.amountRefunded;
  // The courier has the money of a delivered parcel, and its buyer owes nothing.
  const hasPaidCourier = standing === 'cash' && order.handedOverAt !== null;
  if (hasPaidCourier && order.amountRefunded === 0) return null;

  const sentences = [
    !hasPaidCourier &&
      t(`standing.${standing === 'cash' ? order.deliveryMethod : standing}`, {
        amount: lei(order.amountDue),
      }),
    (mustPay || standing === 'cash') && deadline,
    isOff && held > 0 && t('standing.owed', { amount: lei(held) }),
    order.amountRefunded > 0 && t('standing.sentBack', { amount: lei(order.amountRefunded) }),
  ];
  return (
    <>
      <div aria-live="polite">
        <Notice tone={TONES[standing]}>{sentences.filter(Boolean).join(' ')}</Notice>
      </div>
      {mayPay && (
        <Actions>
          {standing !== 'cash' && (
            <ButtonLink
              look={mustPay ? 'primary' : 'secondary'}
              to={paymentPath(order.id, order.paymentMethod)}
            >
              {t(
                order.paymentMethod === 'banktransfer' || !mustPay
                  ? 'confirmation.seeDetails'
                  : 'confirmation.pay',
              )}
            </ButtonLink>
          )}
          <OtherWays order={order} />
        </Actions>
      )}
    </>
  );
}
