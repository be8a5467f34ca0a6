import type { AdminOrder, EditPreview } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { Notice } from '@rigshop/ui/feedback';
import { Facts, Hint } from '@rigshop/ui/layout';
import { OrderSummary } from '@rigshop/ui/order';
import type { ReactNode } from 'react';
import { useEditText } from './texts';

/** What confirming an edit would lead to. */
export function Outcome({ before, preview }: { before: AdminOrder; preview: EditPreview }): ReactNode {
  const t = useEditText();
  const { order, items, surplus, documents, losesCoupon, clearsSerials } = preview;
  return (
    <>
      <OrderSummary lines={items} totals={order} />
      <Facts
        rows={[
          [t('totalBefore'), lei(before.total)],
          [t('paid'), order.amountKept > 0 && lei(order.amountKept)],
        ]}
        total={surplus > 0 ? [t('goesBack'), lei(surplus)] : [t('owed'), lei(order.amountDue)]}
      />
      {losesCoupon && <Notice tone="warning">{t('losesCoupon', { code: order.couponCode ?? '' })}</Notice>}
      {order.cardOnlyAtCounter && !before.cardOnlyAtCounter && order.paymentMethod === 'cash' && (
        <Notice tone="warning">{t('aboveCeiling')}</Notice>
      )}
      {clearsSerials && <Notice tone="warning">{t('clearsSerials')}</Notice>}
      {order.awaitsGoods && !before.awaitsGoods && <Notice tone="warning">{t('awaitsGoods')}</Notice>}
      {documents.length === 0 ? (
        <Hint>{t('noDocuments')}</Hint>
      ) : (
        <Facts rows={documents.map(({ kind, total }) => [t(`issues.${kind}`), lei(total)])} />
      )}
      <Hint>
        {order.email === ''
          ? t('noMail')
          : t(order.amountDue > 0 ? 'mailWithLink' : 'mail', { email: order.email })}{' '}
        {surplus > 0 && t('returnNext')}
      </Hint>
    </>
  );
}
