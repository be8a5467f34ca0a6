import type { FoundInvoice } from '@rigshop/contracts/documents';
import { lei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { useLanguage } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { ButtonLink } from '@rigshop/ui/button';
import { DocumentDownloads } from '@rigshop/ui/document-downloads';
import { useDocumentText } from '@rigshop/ui/document-texts';
import { Facts, Page, Panel } from '@rigshop/ui/layout';
import { SaleStatus } from '@rigshop/ui/sale-status';
import type { ReactNode } from 'react';
import { Lookup } from './lookup';
import { useLookupText } from './texts';

function Result({ found }: { found: FoundInvoice }): ReactNode {
  const lookupText = useLookupText();
  return (
    <Panel title={`${lookupText('order')} #${found.orderNumber}`}>
      <Facts
        rows={[
          [lookupText('invoice.date'), formatDate(found.createdAt, useLanguage())],
          [lookupText('invoice.status'), <SaleStatus key="status" status={found.status} />],
          [useDocumentText()('kind.invoice'), found.invoice?.number],
        ]}
        total={[lookupText('invoice.total'), lei(found.totalAmount)]}
      />
      <DocumentDownloads orderId={found.orderNumber} documents={found} look="primary" />
      <ButtonLink look="quiet" to={`/order-confirmation/${found.orderNumber}`}>
        {lookupText('openOrder')}
      </ButtonLink>
    </Panel>
  );
}

export function InvoicePortal(): ReactNode {
  const t = useLookupText();
  return (
    <Page title={t('invoice.title')} lead={t('invoice.lead')} size="narrow">
      <Lookup find={(body) => api('POST /invoice/lookup', { body })} failed={t('invoice.failed')}>
        {(found) => <Result found={found} />}
      </Lookup>
    </Page>
  );
}
