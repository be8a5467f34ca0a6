import type { PurchaseOrder } from '@rigshop/contracts/catalog';
import { Link, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { downloadOf, useDocumentActions } from '@rigshop/ui/document-action';
import { Notice } from '@rigshop/ui/feedback';
import { Panel } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { MailRows } from '../../documents/mail-rows';
import { ConfirmButton } from '../../forms/confirm-button';
import { useText } from './texts';

/** The order's files, and what became of its mails. */
export function SendingPanel({ order }: { order: PurchaseOrder }): ReactNode {
  const [t, { t: admin }] = [useText(), useTranslation('admin')];
  const { id, state, timesSent, supplierId, supplierEmail: email } = order;
  const params = { id };
  const mails = useRead(api('GET /admin/purchase-documents/:id/mails', { params }), {
    follows: [state, timesSent],
  });
  const { button, failure } = useDocumentActions();
  const download = (file: 'pdf' | 'sheet'): ReactNode => (
    <Button
      look="small"
      icon="download"
      {...button(
        downloadOf(api(`GET /admin/purchase-documents/:id/${file}`, { params }), t('downloadFailed')),
      )}
    >
      {t(file)}
    </Button>
  );
  return (
    <Panel title={t('sending')}>
      {state === 'open' && timesSent === 0 && (
        <Notice tone="warning">
          {t('unmailed')} {!email && <Link to={`/admin/suppliers/${supplierId}`}>{t('addAddress')}</Link>}
        </Notice>
      )}
      <MailRows query={mails} />
      <Actions>
        {download('pdf')}
        {download('sheet')}
        {state === 'open' && email && (
          <ConfirmButton
            label={timesSent > 0 ? admin('mails.resend') : t('send')}
            submit={t('send')}
            call={api('POST /admin/purchase-orders/:id/send', { params, body: { timesSent } })}
            done={admin('mails.queued')}
          >
            {t('sendText', { email })}
          </ConfirmButton>
        )}
      </Actions>
      {failure}
    </Panel>
  );
}
