import { isRamburs } from '@rigshop/contracts/order-rules';
import type { Order } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { formatDate, formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { ButtonLink } from '@rigshop/ui/button';
import { Notice } from '@rigshop/ui/feedback';
import type { ReactNode } from 'react';
import { orderMessageOf } from '../order/order-message';
import type { OrderView } from '../order/with-order';

/** The sentence about when an unpaid order expires, if it does, or is due. */
export function useDeadline({ payBy, ...order }: Order): string {
  const { t } = useTranslation('checkout');
  const language = useLanguage();
  const { dueOn } = order.paymentTerms ?? {};
  if (order.paymentTerms)
    return dueOn ? t('pay.dueOn', { day: formatDate(dueOn, language) }) : t('pay.onTerms');
  // Ramburs cannot be paid before it comes, so its deadline is the shop's.
  return payBy
    ? t(isRamburs(order) && order.advanceDue === 0 ? 'pay.confirmBy' : 'pay.deadline', {
        time: formatDateTime(payBy, language),
      })
    : '';
}

/** An edit can leave a total that is no more than the advance, which is then simply what is due. */
export function asksAdvance({ advanceDue, amountDue }: Order): boolean {
  return advanceDue > 0 && advanceDue < amountDue;
}

/** What someone should know before they pay: an earlier try failed, or money is already here or on its way. */
export function EarlierPayments({ view: { order, payment } }: { view: OrderView }): ReactNode {
  const { t } = useTranslation('checkout');
  const message = orderMessageOf(order, payment.status);
  return (
    <>
      {message === 'failed' && <Notice tone="danger">{t('pay.declined')}</Notice>}
      {message === 'claimed' && <Notice tone="info">{t('pay.claimed')}</Notice>}
      {asksAdvance(order) && (
        <Notice tone="info">
          {t('pay.advance', {
            advance: lei(order.advanceDue),
            rest: lei(order.amountDue - order.advanceDue),
          })}
        </Notice>
      )}
      {order.amountPaid > 0 && !asksAdvance(order) && (
        <Notice tone="info">
          {t('pay.partly', { paid: lei(order.amountPaid), due: lei(order.amountDue) })}
        </Notice>
      )}
    </>
  );
}

export function OtherWays({ order }: { order: Order }): ReactNode {
  const { t } = useTranslation('checkout');
  return (
    <ButtonLink look="secondary" to={`/payment-options/${order.id}`}>
      {t('pay.otherWays')}
    </ButtonLink>
  );
}
