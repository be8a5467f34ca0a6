import type { AdminServiceOrder } from '@rigshop/contracts/orders';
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
import type { OrderWork } from '../orders/next-action';
import { ProductsPanel } from '../orders/products-panel';
import { ReturnPanels } from '../returns/return-panel';
import { ClaimDeadline } from './claim-deadline';
import { IntakePanel } from './intake-panel';
import { JobSteps } from './job-steps';
import { nextJobAction, type JobAction } from './next-job-action';
import { NotesPanel } from './notes-panel';
import { ServicePanel } from './service-panel';

/** A return or money that is owed back comes before the job's own next step. */
function withNextAction(work: OrderWork, job: AdminServiceOrder): [OrderWork, JobAction | null] {
  if (work.next !== null && work.next !== 'payment') return [work, null];
  const action = nextJobAction(job);
  return [{ ...work, next: action === 'payment' ? action : null }, action];
}

interface JobPageProps {
  work: OrderWork;
  money: AccountQuery;
  records: Records;
}

export function JobPage({ work: given, money, records }: JobPageProps): ReactNode {
  useMenuEntry('service-orders');
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const { order, items } = given;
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
  const [work, next] = withNextAction(given, job);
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
          <ClaimDeadline job={job} />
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
        <JobSteps job={job} work={work} next={next} />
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
