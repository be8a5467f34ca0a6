import { Link, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { ApprovedWorkPanel, awaitsCollection, ClaimPanel, JobStates, QuotePanel } from '@rigshop/ui/job';
import { Page } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { useMenuEntry } from '../frame/current-entry';
import { HistoryPanel } from '../history/history-panel';
import type { Records } from '../history/use-records';
import { ReadState } from '../lists/read-state';
import { Payments, type AccountQuery } from '../money/payments-panel';
import { OrderLayout } from '../orders/order-layout';
import type { OrderWork } from '../orders/order-work';
import { ProductsPanel } from '../orders/products-panel';
import { MarginPanel } from '../profit/margin-panel';
import { Deadline } from '../returns/deadline';
import { ParcelsPanel } from '../shipping/parcels-panel';
import { JobClaims } from '../supplier-warranty/order-claims';
import { OrderTermsPanel } from '../terms/order-terms-panel';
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
  const { order, items } = work;
  const query = useRead(api('GET /admin/service-orders/:orderId', { params: { orderId: order.id } }), {
    follows: order.paymentSequence,
    refetchInterval: 10_000,
  });
  const { data } = query;
  if (!data) {
    return (
      <Page title={t('order.title.service', { id: order.id })} size="dense">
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
  const states = (
    <JobStates job={job}>
      <Deadline daysLeft={job.daysLeft} />
    </JobStates>
  );
  return (
    <OrderLayout work={work} records={records} states={states}>
      <JobSteps job={job} work={work} />
      <OrderTermsPanel order={order} />
      <ParcelsPanel work={work} />
      {isDue && payments}
      {claim && (
        <ClaimPanel
          claim={claim}
          sale={<Link to={`/admin/orders/${claim.orderId}`}>#{claim.orderId}</Link>}
        />
      )}
      <JobClaims job={job} />
      <ServicePanel job={job} />
      {quote && <QuotePanel quote={quote} />}
      {job.approvedWork && <ApprovedWorkPanel work={job.approvedWork} />}
      <IntakePanel detail={data} />
      <NotesPanel detail={data} />
      {!isDue && payments}
      {items.some(({ type }) => type === 'product') && <ProductsPanel work={work} />}
      {!claim && <MarginPanel work={work} />}
      <HistoryPanel records={records} jobTimeline={job.timeline} />
    </OrderLayout>
  );
}
