import type { AdminOrderWithItems } from '@rigshop/contracts/orders';
import { formatDateTime } from '@rigshop/romania/dates';
import { getJson, useLanguage, useParams, useTranslation } from '@rigshop/shell-api';
import { CancelOrder } from '@rigshop/ui/cancel-order';
import { Failure } from '@rigshop/ui/failure';
import { Loading, Notice } from '@rigshop/ui/feedback';
import { InvoicePanel } from '@rigshop/ui/invoice-panel';
import { Columns, Page, Panel } from '@rigshop/ui/layout';
import { OrderDetails, OrderStates, OrderSummary } from '@rigshop/ui/order';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { BillingAddressForm } from './billing-address-form';
import { NextStep } from './next-step';
import { PaymentsPanel, useLedger } from './payments-panel';

/** Each panel asks its own service, so one that is down blanks only its panel. */
export function OrderPage(): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const id = encodeURIComponent(useParams().orderId ?? '');
  const received = useLedger(id).data?.[0]?.totalReceived ?? 0;
  const { data, error, refetch } = useQuery({
    queryKey: ['order', id, language],
    queryFn: () => getJson<AdminOrderWithItems>(`/api/admin/orders/${id}`),
    // A payment reaches the order by an event, a moment after it is in the ledger.
    refetchInterval: ({ state }) => (state.data && state.data.order.amountPaid < received ? 400 : 10_000),
  });
  const title = t('order.title', { id });

  if (!data) {
    return (
      <Page title={title} size="dense">
        {error ? <Failure error={error} onRetry={refetch} /> : <Loading />}
      </Page>
    );
  }
  const { order, items } = data;
  const about = (
    <>
      <Panel title={t('order.customer')}>
        <OrderDetails order={order} />
      </Panel>
      <InvoicePanel order={order} />
      {order.nextSteps.includes('cancelled') && <CancelOrder orderId={order.id} />}
    </>
  );
  return (
    <Page
      title={title}
      size="dense"
      above={<OrderStates order={order} />}
      lead={formatDateTime(order.createdAt, language)}
    >
      {order.flags.map((flag) => (
        <Notice key={flag} tone="warning">
          {t(`flag.${flag}`)}
        </Notice>
      ))}
      <Columns aside={about}>
        <NextStep order={order} />
        {order.flags.includes('billing_address_missing') && <BillingAddressForm orderId={order.id} />}
        <PaymentsPanel order={order} />
        <Panel title={t('order.products')}>
          <OrderSummary lines={items} totals={order} />
        </Panel>
      </Columns>
    </Page>
  );
}
