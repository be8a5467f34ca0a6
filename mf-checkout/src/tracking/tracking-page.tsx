import type { ServiceOrder } from '@rigshop/contracts/orders';
import { isVoid } from '@rigshop/contracts/order-rules';
import { lei } from '@rigshop/money';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useSettings, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { CancelOrder } from '@rigshop/ui/cancel-order';
import { Notice } from '@rigshop/ui/feedback';
import { InvoicePanel } from '@rigshop/ui/invoice-panel';
import {
  ApprovedWorkPanel,
  awaitsCollection,
  ClaimPanel,
  IntakeFacts,
  JobStates,
  QuotePanel,
  Timeline,
} from '@rigshop/ui/job';
import { useJobText } from '@rigshop/ui/job-texts';
import { Columns, Facts, Page, Panel } from '@rigshop/ui/layout';
import { useOpeningHours } from '@rigshop/ui/opening-hours';
import { OrderDetails } from '@rigshop/ui/order';
import { useOrderText } from '@rigshop/ui/order-texts';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { NextBookings } from '../booking/next-bookings';
import { AddBillingAddress } from '../order/add-billing-address';
import { AskForLink } from '../order/ask-for-link';
import { orderMessageOf } from '../order/order-message';
import { OrderNotice } from '../order/order-notice';
import { OrderParcels } from '../order/order-parcels';
import { NoOrder, WithOrder, type OrderView } from '../order/with-order';
import { OrderReturns, WithdrawLink } from '../withdrawal/order-returns';
import { Appointment } from './appointment';
import { QuoteAnswer } from './quote-answer';

const REFRESH_MS = 5000;

function JobNotice({ job }: { job: ServiceOrder }): ReactNode {
  const { t } = useTranslation('checkout');
  if (job.status === 'scheduled')
    return <Notice tone="success">{t(job.claim ? 'job.bringItem' : 'job.payLater')}</Notice>;
  if (!awaitsCollection(job) || job.claim?.outcome === 'refund') return null;
  return (
    <Notice tone={job.status === 'ready' && job.claim?.outcome !== 'rejection' ? 'success' : 'info'}>
      {job.amountDue > 0 ? t('job.collectAndPay', { amount: lei(job.amountDue) }) : t('job.collect')}
    </Notice>
  );
}

function Details({ job, view }: { job: ServiceOrder; view: OrderView }): ReactNode {
  const { t } = useTranslation('checkout');
  const orderText = useOrderText();
  const isPriced = job.total > 0 && !isVoid(job) && job.status !== 'awaiting_approval';
  return (
    <Panel title={t('job.details')}>
      <Facts
        rows={[
          [orderText('service'), !job.claim && job.serviceName],
          [t('job.requestedAt'), formatDateTime(job.createdAt, useLanguage())],
          [orderText('pcPrice'), job.pcPrice !== null && lei(job.pcPrice)],
          [t('job.storedKey'), job.hasLicenseKey && t('job.encrypted')],
          [job.status === 'scheduled' ? t('booking.from') : orderText('total'), isPriced && lei(job.total)],
          [orderText('paid'), job.amountPaid > 0 && lei(job.amountPaid)],
          [orderText('refunded'), job.amountRefunded > 0 && lei(job.amountRefunded)],
        ]}
      />
      <OrderDetails order={view.order} />
    </Panel>
  );
}

function Tracking({ view }: { view: OrderView }): ReactNode {
  const { t } = useTranslation('checkout');
  const orderText = useOrderText();
  const jobText = useJobText();
  const { shop } = useSettings();
  const hours = useOpeningHours();
  const { order, readOnly } = view;
  const { data, error, refetch } = useRead(
    api('GET /service-orders/:orderId', { params: { orderId: order.id } }),
    {
      follows: [order.fulfilmentState, order.paymentState],
      refetchInterval: REFRESH_MS,
    },
  );
  if (!data) return <NoOrder error={error} onRetry={refetch} />;

  const job = data.order;
  const { status, quote, claim, intake } = job;
  const lacksAddress = order.billingAddress === null && order.total > 0 && !isVoid(order);
  const canChange = lacksAddress || status === 'scheduled' || status === 'awaiting_approval';
  const aside = (
    <>
      {(order.amountPaid > 0 || status === 'collected') && <InvoicePanel order={order} />}
      <Details job={job} view={view} />
      <Panel title={t('job.where')}>
        <Facts rows={[[t('job.address'), shop.address], [orderText('phone'), shop.phone], ...hours]} />
      </Panel>
    </>
  );
  return (
    <Page
      above={<JobStates job={job} />}
      title={t(
        claim && (status === 'scheduled' || status === 'ready')
          ? `job.claim.${status}`
          : `job.status.${status}`,
      )}
      lead={t('job.number', { id: order.id })}
    >
      {order.paymentTerms && order.amountDue > 0 ? (
        <OrderNotice view={view} message={orderMessageOf(order, view.payment.status)} />
      ) : (
        <JobNotice job={job} />
      )}
      <Columns aside={aside}>
        <NextBookings />
        <OrderReturns view={view} />
        <OrderParcels view={view} />
        {status === 'scheduled' && <Appointment job={job} readOnly={readOnly} />}
        {quote && (
          <QuotePanel quote={quote}>
            {status === 'awaiting_approval' && !readOnly && <QuoteAnswer jobId={job.id} quote={quote} />}
          </QuotePanel>
        )}
        {readOnly && canChange && <AskForLink orderId={order.id} text={t('job.needsLink')} />}
        {job.approvedWork && <ApprovedWorkPanel work={job.approvedWork} />}
        {claim && <ClaimPanel claim={claim} sale={`#${claim.orderId}`} />}
        <Timeline entries={job.timeline} />
        {intake && (
          <Panel title={jobText('intake.title')}>
            <IntakeFacts intake={intake} />
          </Panel>
        )}
        {!readOnly && lacksAddress && <AddBillingAddress orderId={order.id} />}
      </Columns>
      <Actions>
        <ButtonLink look="secondary" to="/services">
          {t('booking.services')}
        </ButtonLink>
        <ButtonLink look="secondary" to="/">
          {t('order.home')}
        </ButtonLink>
        <WithdrawLink view={view} />
        {order.cancellable && !readOnly && <CancelOrder order={order} />}
      </Actions>
    </Page>
  );
}

export function TrackingPage(): ReactNode {
  return <WithOrder>{(view) => <Tracking key={view.order.id} view={view} />}</WithOrder>;
}
