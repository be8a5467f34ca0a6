import type { AwaitedOrder, ListedIncomingInvoice } from '@rigshop/contracts/catalog';
import { formatDate } from '@rigshop/romania/dates';
import { Link, useLanguage } from '@rigshop/shell-api';
import { Badge } from '@rigshop/ui/feedback';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useText } from './texts';

export function AwaitedInvoice({ invoice }: { invoice: ListedIncomingInvoice }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { id, number, supplierName, issuedOn, state, awaitsCredits } = invoice;
  return (
    <div>
      <Link to={`/admin/receipts/new?invoiceId=${id}`}>{`${number} · ${supplierName}`}</Link>{' '}
      {state === 'open' && awaitsCredits && <Badge tone="info">{t('toSettle')}</Badge>}
      <Hint>{formatDate(issuedOn, language)}</Hint>
    </div>
  );
}

export function AwaitedDelivery({ order }: { order: Omit<AwaitedOrder, 'lines'> }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { id, number, supplierName, expectedOn, outstanding, isLate } = order;
  return (
    <div>
      <Link to={`/admin/receipts/new?purchaseOrderId=${id}`}>{`${number} · ${supplierName}`}</Link>{' '}
      {isLate && <Badge tone="danger">{t('late')}</Badge>}
      <Hint>{`${t('units', { count: outstanding })} · ${t('expected', { day: formatDate(expectedOn, language) })}`}</Hint>
    </div>
  );
}
