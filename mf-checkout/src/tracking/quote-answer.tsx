import type { QuoteView } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Notice } from '@rigshop/ui/feedback';
import { Hint, Prose } from '@rigshop/ui/layout';
import { SendFailure } from '@rigshop/ui/send-failure';
import { useChange } from '@rigshop/ui/use-change';
import type { ReactNode } from 'react';

/** An answer names the quote that is on the screen, so one that was replaced unseen is refused. */
export function QuoteAnswer({ jobId, quote }: { jobId: string; quote: QuoteView }): ReactNode {
  const { t } = useTranslation('checkout');
  const input = { params: { orderId: jobId }, body: { quoteNumber: quote.number } };
  const answer = useChange((verb: 'approve' | 'decline') =>
    api(`POST /service-orders/:orderId/${verb}`, input),
  );
  const failure = (
    <SendFailure
      error={answer.error}
      meanings={{ out_of_stock: t('job.partGone'), not_on_sale: t('job.partGone') }}
    />
  );
  return (
    <>
      {quote.number > 1 && <Notice tone="info">{t('job.replaces')}</Notice>}
      {failure}
      <Actions key={quote.number}>
        <Button disabled={answer.isPending} onClick={() => answer.mutate('approve')}>
          {t('job.approve')}
        </Button>
        <DialogButton label={t('job.decline')} title={t('job.declineQuestion')}>
          {() => (
            <>
              <Prose>
                {quote.declineFee > 0
                  ? t('job.declineCosts', { fee: lei(quote.declineFee) })
                  : t(quote.amends ? 'job.declineKeepsEarlier' : 'job.declineIsFree')}
              </Prose>
              {answer.variables === 'decline' && failure}
              <Button look="danger" disabled={answer.isPending} onClick={() => answer.mutate('decline')}>
                {t('job.decline')}
              </Button>
            </>
          )}
        </DialogButton>
      </Actions>
      <Hint>{t('job.approveText', { total: lei(quote.total) })}</Hint>
    </>
  );
}
