import { formatDateTime } from '@rigshop/romania/dates';
import { Link, useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Notice } from '@rigshop/ui/feedback';
import { ApprovedWorkPanel, awaitsCollection, ClaimPanel, JobStates, QuotePanel } from '@rigshop/ui/job';
import { Columns, Page } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { OrderDocuments } from '../documents/order-documents';
import { useMenuEntry } from '../frame/current-entry';
import { HistoryPanel, RecordsDown } from '../history/history-panel';
import { OtherOrders } from '../history/other-orders';
import type { Records } from '../history/use-records';
import { ReadState } from '../lists/read-state';
import { Payments, type AccountQuery } from '../money/payments-panel';
import { CustomerPanel } from '../orders/customer-panel';
import type { OrderWork } from '../orders/order-work';
import { ProductsPanel } from '../orders/products-panel';
import { Deadline } from '../returns/deadline';
import { ReturnPanels } from '../returns/return-panel';
import { IntakePanel } from './intake-panel';
import { JobSteps } from './job-steps';
import { NotesPanel } from './notes-panel';
import { ServicePanel } from './service-panel';

interface JobPageProps {
  work: OrderWork;
  money: AccountQuery;
  records: Records;
}

export function JobPage({ work, money, records }: JobPageProps): ReactNode {
  useMenuEntry('service-orders');
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const { order, items } = work;
  const title = t('order.title.service', { id: order.id });
  const query = useRead(api('GET /admin/service-orders/:orderId', { params: { orderId: order.id } }), {
    follows: order.paymentSequence,
    refetchInterval: 10_000,
  });
  const { data } = query;
  if (!data) {
    return (
      <Page title={title} size="dense">
        <ReadState query={query} />
      </Page>
    );
  }

  const job = data.order;
  const { claim, quote } = job;
  const isDue = awaitsCollection(job) || job.status === 'collected';
  const payments = (order.total > 0 || order.amountPaid > 0) && (
    <Payments work={work} money={money} isDue={isDue} />
  );
  const aside = (
    <>
      <CustomerPanel work={work} />
      <OtherOrders orderId={order.id} />
      <OrderDocuments order={order} records={records} />
    </>
  );
  return (
    <Page
      title={title}
      size="dense"
      above={
        <JobStates job={job}>
          <Deadline daysLeft={job.daysLeft} />
        </JobStates>
      }
      lead={formatDateTime(order.createdAt, language)}
    >
      <RecordsDown records={records} />
      {order.flags.map((flag) => (
        <Notice key={flag} tone="warning">
          {t(`flagText.${flag}`)}
        </Notice>
      ))}
      <Columns aside={aside}>
        <ReturnPanels work={work} />
        <JobSteps job={job} work={work} />
        {isDue && payments}
        {claim && (
          <ClaimPanel
            claim={claim}
            sale={<Link to={`/admin/orders/${claim.orderId}`}>#{claim.orderId}</Link>}
          />
        )}
        <ServicePanel job={job} />
        {quote && <QuotePanel quote={quote} />}
        {job.approvedWork && <ApprovedWorkPanel work={job.approvedWork} />}
        <IntakePanel detail={data} />
        <NotesPanel detail={data} />
        {!isDue && payments}
        {items.some(({ type }) => type === 'product') && <ProductsPanel work={work} />}
        <HistoryPanel records={records} jobTimeline={job.timeline} />
      </Columns>
    </Page>
  );
}
