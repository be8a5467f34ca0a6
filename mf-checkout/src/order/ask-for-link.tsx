import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { Hint, Panel } from '@rigshop/ui/layout';
import { useChange } from '@rigshop/ui/use-change';
import type { ReactNode } from 'react';

/** A number and an e-mail address let someone read an order. To change it they must show that they read that mailbox. */
export function AskForLink({ orderId, text }: { orderId: string; text?: string }): ReactNode {
  const { t } = useTranslation('checkout');
  const send = useChange(() => api('POST /mails/:orderId/link', { params: { orderId } }));
  return (
    <Panel title={t('link.title')}>
      <Hint>{text ?? t('link.text')}</Hint>
      <Failure error={send.error} />
      <div aria-live="polite">
        {send.isSuccess ? (
          <Notice tone="success">{t('link.sent')}</Notice>
        ) : (
          <Actions>
            <Button look="secondary" disabled={send.isPending} onClick={() => send.mutate()}>
              {t('link.send')}
            </Button>
          </Actions>
        )}
      </div>
    </Panel>
  );
}
