import type { FoundInvoice } from '@rigshop/contracts/documents';
import { lei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { useLanguage } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { ButtonLink } from '@rigshop/ui/button';
import { DocumentDownloads } from '@rigshop/ui/document-downloads';
import { useDocumentTexts } from '@rigshop/ui/document-texts';
import { Facts, Page, Panel } from '@rigshop/ui/layout';
import { SaleStatus } from '@rigshop/ui/sale-status';
import type { ReactNode } from 'react';
import { Lookup } from './lookup';
import { useLookupTexts } from './texts';

function Result({ found }: { found: FoundInvoice }): ReactNode {
  const { invoice: texts, order, openOrder } = useLookupTexts();
  return (
    <Panel title={`${order} #${found.orderNumber}`}>
      <Facts
        rows={[
          [texts.date, formatDate(found.createdAt, useLanguage())],
          [texts.status, <SaleStatus key="status" status={found.status} />],
          [useDocumentTexts().kind.invoice, found.invoice?.number],
        ]}
        total={[texts.total, lei(found.totalAmount)]}
      />
      <DocumentDownloads orderId={found.orderNumber} documents={found} look="primary" />
      <ButtonLink look="quiet" to={`/order-confirmation/${found.orderNumber}`}>
        {openOrder}
      </ButtonLink>
    </Panel>
  );
}

export function InvoicePortal(): ReactNode {
  const texts = useLookupTexts().invoice;
  return (
    <Page title={texts.title} lead={texts.lead} size="narrow">
      <Lookup find={(body) => api('POST /invoice/lookup', { body })} failed={texts.failed}>
        {(found) => <Result found={found} />}
      </Lookup>
    </Page>
  );
}
