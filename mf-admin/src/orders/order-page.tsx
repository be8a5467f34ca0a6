import type { AdminOrderWithItems } from '@rigshop/contracts/orders';
import type { Account } from '@rigshop/contracts/payments';
import { formatDateTime } from '@rigshop/romania/dates';
import { getJson, useLanguage, useParams, useTranslation } from '@rigshop/shell-api';
import { Failure } from '@rigshop/ui/failure';
import { Loading, Notice } from '@rigshop/ui/feedback';
import { Columns, Page, Panel } from '@rigshop/ui/layout';
import { OrderStates } from '@rigshop/ui/order';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode } from 'react';
import { OrderDocuments } from '../documents/order-documents';
import { HistoryPanel, MissingRecords } from '../history/history-panel';
import { OrderNotes } from '../history/order-notes';
import { OtherOrders } from '../history/other-orders';
import { useRecords } from '../history/use-records';
import { JobPage } from '../jobs/job-page';
import { Ledger } from '../money/ledger';
import { Payments } from '../money/payments-panel';
import { ReturnPanels } from '../returns/return-panel';
import { isDown } from '../problems/missing';
import { useStandingError } from '../problems/use-standing-error';
import { IfMay } from '../session/if-may';
import { CustomerPanel } from './customer-panel';
import { nextAction } from './next-action';
import { NextStep } from './next-step';
import { ProductsPanel } from './products-panel';

const REFRESH_MS = 10_000;

/** Each panel asks its own service, so one that is down blanks only its panel. */
export function OrderPage(): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const id = encodeURIComponent(useParams().orderId ?? '');
  const money = useQuery({
    queryKey: ['account', id],
    queryFn: () => getJson<Account>(`/api/admin/payments/${id}`),
    refetchInterval: ({ state }) =>
      state.data?.refunds.some((refund) => refund.state === 'pending') ? 2000 : REFRESH_MS,
  });
  const account = money.data;
  const query = useQuery({
    queryKey: ['order', id, language],
    queryFn: () => getJson<AdminOrderWithItems>(`/api/admin/orders/${id}`),
    placeholderData: (previous) => (previous?.order.id === id ? previous : undefined),
    // A payment reaches the order by an event, a moment after it is in the ledger.
    refetchInterval: ({ state }) =>
      state.data && account && state.data.order.paymentSequence < account.sequence ? 500 : REFRESH_MS,
  });
  const { data, refetch } = query;
  const error = useStandingError(query);
  const records = useRecords(id, `${data?.order.paymentSequence} ${data?.order.fulfilmentState}`);

  if (!data) {
    return (
      <Page title={t('order.title.product', { id })} size="dense">
        {isDown(error) ? (
          <>
            <MissingRecords records={records} />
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
  const work = { ...data, account, next: nextAction(data, account) };
  if (order.kind === 'service') return <JobPage key={order.id} work={work} money={money} records={records} />;
  const about = (
    <>
      <CustomerPanel work={work} />
      <OrderNotes orderId={order.id} />
      <OtherOrders order={order} />
      <OrderDocuments order={order} />
    </>
  );
  return (
    <Page
      title={t('order.title.product', { id })}
      size="dense"
      above={<OrderStates order={order} />}
      lead={formatDateTime(order.createdAt, language)}
    >
      <MissingRecords records={records} />
      {order.flags.map((flag) => (
        <Notice key={flag} tone="warning">
          {t(`flagText.${flag}`)}
        </Notice>
      ))}
      <Columns key={order.id} aside={about}>
        <ReturnPanels work={work} />
        <IfMay call="POST orders/:orderId/fulfilment">
          <NextStep work={work} />
        </IfMay>
        <Payments work={work} money={money} />
        <ProductsPanel work={work} />
        <HistoryPanel records={records} />
      </Columns>
    </Page>
  );
}
