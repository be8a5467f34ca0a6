import type { AdminOrder } from '@rigshop/contracts/orders';
import type { Payment } from '@rigshop/contracts/payments';
import { toBani, toRon } from '@rigshop/money';
import { formatDateTime } from '@rigshop/romania/dates';
import { getJson, useLanguage, useTranslation } from '@rigshop/shell-api';
import { Actions, Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Loading } from '@rigshop/ui/feedback';
import { Facts, Panel } from '@rigshop/ui/layout';
import { lei } from '@rigshop/ui/lei';
import { useOrderTexts } from '@rigshop/ui/order-texts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { PaymentForm } from './payment-form';

/** Newest first, so the first row holds the running total. */
export function useLedger(orderId: string): UseQueryResult<Payment[]> {
  return useQuery({
    queryKey: ['ledger', orderId],
    queryFn: () => getJson<Payment[]>(`/api/admin/orders/${orderId}/payments`),
    refetchInterval: 10_000,
  });
}

function Ledger({ order, payments }: { order: AdminOrder; payments: Payment[] }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const texts = useOrderTexts();
  const [another, setAnother] = useState(false);
  // From the ledger, not from the order, which hears of a payment later: a paid order never asks for its money twice.
  const received = payments[0]?.totalReceived ?? 0;
  const outstanding = order.status === 'cancelled' ? 0 : Math.max(toBani(order.total) - toBani(received), 0);
  const rows = payments.map(({ recordedAt, method, reference, amount }): [string, string] => [
    [formatDateTime(recordedAt, language), texts.method[method], reference].filter(Boolean).join(' · '),
    lei(amount),
  ]);

  return (
    <>
      <Facts
        rows={rows}
        total={
          outstanding > 0
            ? [t('payments.outstanding'), lei(toRon(outstanding))]
            : [t('payments.received'), lei(received)]
        }
      />
      {outstanding > 0 || another ? (
        <PaymentForm order={order} outstanding={outstanding} />
      ) : (
        <Actions>
          <Button look="secondary" onClick={() => setAnother(true)}>
            {t('payments.another')}
          </Button>
        </Actions>
      )}
    </>
  );
}

export function PaymentsPanel({ order }: { order: AdminOrder }): ReactNode {
  const { t } = useTranslation('admin');
  const { data, error, refetch } = useLedger(order.id);
  return (
    <Panel title={t('payments.title')}>
      {/* Each new row starts a fresh form, with what is now outstanding and a new idempotency key. */}
      {data && <Ledger key={data[0]?.id} order={order} payments={data} />}
      {!data && (error ? <Failure error={error} onRetry={refetch} /> : <Loading />)}
    </Panel>
  );
}
