import { useParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Failure } from '@rigshop/ui/failure';
import { Loading } from '@rigshop/ui/feedback';
import { Page, Panel } from '@rigshop/ui/layout';
import { OrderStates } from '@rigshop/ui/order';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { HistoryPanel, RecordsDown } from '../history/history-panel';
import { useRecords } from '../history/use-records';
import { JobPage } from '../jobs/job-page';
import { Ledger } from '../money/ledger';
import { Payments } from '../money/payments-panel';
import { isDown } from '../problems/services-down';
import { useLastError } from '../problems/use-last-error';
import { MarginPanel } from '../profit/margin-panel';
import { IfMay } from '../session/if-may';
import { ParcelsPanel } from '../shipping/parcels-panel';
import { ReturnClaims } from '../supplier-warranty/order-claims';
import { OrderTermsPanel } from '../terms/order-terms-panel';
import { NextStep } from './next-step';
import { OrderLayout } from './order-layout';
import { ProductsPanel } from './products-panel';

const REFRESH_MS = 10_000;

/** Each panel asks its own service, so one that is down blanks only its panel. */
export function OrderPage(): ReactNode {
  const { t } = useTranslation('admin');
  const { orderId: id = '' } = useParams();
  const params = { orderId: id };
  const money = useRead(api('GET /admin/payments/:orderId', { params }), {
    refetchInterval: ({ state }) =>
      state.data?.refunds.some((refund) => refund.state === 'pending') ? 2000 : REFRESH_MS,
  });
  const account = money.data;
  const query = useRead(api('GET /admin/orders/:orderId', { params }), {
    // A payment reaches the order by an event, a moment after it is in the ledger.
    refetchInterval: ({ state }) =>
      state.data && account && state.data.order.paymentSequence < account.sequence ? 500 : REFRESH_MS,
  });
  const { data, refetch } = query;
  const error = useLastError(query);
  const { paymentSequence, fulfilmentState, billingAddress } = data?.order ?? {};
  const records = useRecords(id, [paymentSequence, fulfilmentState, billingAddress]);

  if (!data) {
    return (
      <Page title={t('order.title.product', { id })} size="dense">
        {isDown(error) ? (
          <>
            <RecordsDown records={records} />
            <Panel title={t('payments.title')}>
              <Ledger orderId={id} sequence={0} />
            </Panel>
            <HistoryPanel records={records} />
          </>
        ) : (
          <Failure error={error} onRetry={refetch} />
        )}
        {!error && <Loading />}
      </Page>
    );
  }
  const { order } = data;
  const work = { ...data, account };
  if (order.kind === 'service') return <JobPage key={order.id} work={work} money={money} records={records} />;
  return (
    <OrderLayout work={work} records={records} states={<OrderStates order={order} />}>
      <IfMay call="POST /admin/orders/:orderId/fulfilment">
        <NextStep work={work} />
      </IfMay>
      <OrderTermsPanel order={order} />
      <ParcelsPanel work={work} />
      <Payments work={work} money={money} />
      <ProductsPanel work={work} />
      <MarginPanel work={work} />
      <ReturnClaims work={work} />
      <HistoryPanel records={records} />
    </OrderLayout>
  );
}
