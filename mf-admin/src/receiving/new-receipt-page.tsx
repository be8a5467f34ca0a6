import { formatDate } from '@rigshop/romania/dates';
import { useLanguage, useSearchParams } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { hasCode } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { ReadState } from '../lists/read-state';
import { UninvoicedCount } from './count/uninvoiced-count';
import { InvoiceCount } from './invoice/invoice-count';
import { ReceiptsFrame } from './receipts-frame';
import { useText } from './texts';

/** An invoice that has just been uploaded reaches the catalog by an event. */
const ARRIVAL = { tries: 20, everyMs: 400 };

function FromInvoice({ id }: { id: string }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const query = useRead(api('GET /admin/incoming-invoices/:id', { params: { id } }), {
    retry: (failures, error) => hasCode(error, 'not_found') && failures < ARRIVAL.tries,
    retryDelay: ARRIVAL.everyMs,
  });
  const { data: invoice } = query;
  return (
    <ReceiptsFrame
      title={invoice ? t('new.invoice', { number: invoice.number }) : t('new.title')}
      lead={invoice && `${invoice.supplierName} · ${formatDate(invoice.issuedOn, language)}`}
    >
      <ReadState query={query} />
      {invoice && <InvoiceCount key={invoice.id} invoice={invoice} />}
    </ReceiptsFrame>
  );
}

function FromOrder({ id }: { id: string }): ReactNode {
  const t = useText();
  const query = useRead(api('GET /admin/awaited-deliveries/:id', { params: { id } }));
  const { data: order } = query;
  return (
    <ReceiptsFrame
      title={order ? t('new.order', { number: order.number }) : t('new.title')}
      lead={order?.supplierName}
    >
      <ReadState query={query} />
      {order && order.state !== 'open' && <Notice tone="warning">{t('new.orderEnded')}</Notice>}
      {order && <UninvoicedCount key={order.id} order={order} />}
    </ReceiptsFrame>
  );
}

export default function NewReceiptPage(): ReactNode {
  const t = useText();
  const [address] = useSearchParams();
  const [invoiceId, orderId] = [address.get('invoiceId'), address.get('purchaseOrderId')];
  if (invoiceId) return <FromInvoice id={invoiceId} />;
  if (orderId) return <FromOrder id={orderId} />;
  return (
    <ReceiptsFrame title={t('new.title')}>
      <UninvoicedCount />
    </ReceiptsFrame>
  );
}
