import type { AdminOrder } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { useChange } from '@rigshop/ui/use-change';
import type { ReactNode } from 'react';
import { useMay } from '../session/use-session';

/** The two answers to a flag about reverse charge. */
export function VatReview({
  order,
}: {
  order: Pick<AdminOrder, 'id' | 'total' | 'reviewedTotal'>;
}): ReactNode {
  const { t } = useTranslation('admin');
  const mayReview = useMay()('POST /admin/orders/:orderId/vat-review');
  const { id: orderId, total, reviewedTotal } = order;
  const review = useChange(
    (keep: boolean) =>
      api('POST /admin/orders/:orderId/vat-review', {
        params: { orderId },
        body: { keep, expectedTotal: reviewedTotal ?? undefined },
      }),
    t('order.updated'),
  );
  if (reviewedTotal === null || !mayReview) return null;
  return (
    <>
      <Failure error={review.error} />
      <Actions>
        <Button disabled={review.isPending} onClick={() => review.mutate(false)}>
          {t('vat.change', { total: lei(reviewedTotal) })}
        </Button>
        <Button look="secondary" disabled={review.isPending} onClick={() => review.mutate(true)}>
          {t('vat.keep', { total: lei(total) })}
        </Button>
      </Actions>
    </>
  );
}
