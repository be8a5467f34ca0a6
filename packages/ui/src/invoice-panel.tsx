import type { OrderDocuments } from '@rigshop/contracts/documents';
import type { Order } from '@rigshop/contracts/orders';
import { getFile, getJson } from '@rigshop/shell-api';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from './button';
import { Failure } from './failure';
import { Icon } from './icon';
import { Hint, Panel } from './layout';
import { useOrderTexts } from './order-texts';

async function save(path: string): Promise<void> {
  const file = await getFile(path);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function InvoicePanel({ order }: { order: Order }): ReactNode {
  const texts = useOrderTexts();
  const isOwed = order.status !== 'pending' && order.status !== 'cancelled' && order.billingAddress !== null;
  const status = useQuery({
    queryKey: ['invoice', order.id],
    queryFn: () => getJson<OrderDocuments>(`/api/invoice/status/${order.id}`),
    refetchInterval: ({ state }) => isOwed && !state.data?.invoice && 1000,
  });
  const download = useMutation({ mutationFn: () => save(`/api/invoice/download/${order.id}`) });
  const invoice = status.data?.invoice;
  if (!invoice && order.status === 'cancelled') return null;

  return (
    <Panel title={invoice ? `${texts.invoice} ${invoice.number}` : texts.invoice}>
      {status.data && !invoice && <Hint>{texts.noInvoice}</Hint>}
      <Failure error={download.error ?? status.error} />
      <Button look="secondary" disabled={download.isPending} onClick={() => download.mutate()}>
        <Icon name="download" />
        {invoice || isOwed ? texts.downloadInvoice : texts.downloadProforma}
      </Button>
    </Panel>
  );
}
