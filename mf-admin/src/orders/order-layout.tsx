import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { Notice } from '@rigshop/ui/feedback';
import { Columns, Page } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { OrderDocuments } from '../documents/order-documents';
import { RecordsDown } from '../history/history-panel';
import { OrderNotes } from '../history/order-notes';
import { OtherOrders } from '../history/other-orders';
import type { Records } from '../history/use-records';
import { ReturnPanels } from '../returns/return-panel';
import { CustomerPanel } from './customer-panel';
import type { OrderWork } from './order-work';
import { VatReview } from './vat-review';

interface LayoutProps {
  work: OrderWork;
  records: Records;
  states: ReactNode;
  children: ReactNode;
}

/** What the pages of an order and of a job share. A job has its notes among its own panels. */
export function OrderLayout({ work, records, states, children }: LayoutProps): ReactNode {
  const { t } = useTranslation('admin');
  const { id, kind, createdAt, flags } = work.order;
  const lead = formatDateTime(createdAt, useLanguage());
  const aside = (
    <>
      <CustomerPanel work={work} />
      {kind === 'product' && <OrderNotes orderId={id} />}
      <OtherOrders orderId={id} />
      <OrderDocuments order={work.order} records={records} />
    </>
  );
  return (
    <Page title={t(`order.title.${kind}`, { id })} size="dense" above={states} lead={lead}>
      <RecordsDown records={records} />
      {flags.map((flag) => (
        <Notice key={flag} tone="warning">
          {t(`flagText.${flag}`)}
        </Notice>
      ))}
      <VatReview order={work.order} />
      <Columns key={id} aside={aside}>
        <ReturnPanels work={work} />
        {children}
      </Columns>
    </Page>
  );
}
