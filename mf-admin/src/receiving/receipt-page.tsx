import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useParams, useTranslation } from '@rigshop/shell-api';
import { api, type RouteName } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { downloadOf, useDocumentActions } from '@rigshop/ui/document-action';
import { Notice } from '@rigshop/ui/feedback';
import { Columns, Facts, Panel, Prose } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { ReadState } from '../lists/read-state';
import { IfMay } from '../session/if-may';
import { LinkIfMay } from '../session/link-if-may';
import { useMay } from '../session/use-session';
import { ReceiptBadges } from './receipt-badges';
import { CostsForm, ReverseForm, uninvoicedLines } from './receipt-forms';
import { CostChanges, Lines, Served, type ReceiptProps } from './receipt-goods';
import { ReceiptsFrame } from './receipts-frame';
import { useText } from './texts';

/** Goods that an invoice no longer awaits still count as on their way while their purchase order is open. */
function StillOrdered({ id }: { id: number }): ReactNode {
  const t = useText();
  const call = api('GET /admin/awaited-deliveries/:id', { params: { id } });
  const { data: order } = useRead(call, { enabled: useMay()('GET /admin/awaited-deliveries/:id') });
  if (!order?.outstanding) return null;
  return (
    <Notice tone="warning">
      <LinkIfMay call="GET /admin/purchase-orders/:id" to={`/admin/purchase-orders/${id}`}>
        {order.number}
      </LinkIfMay>{' '}
      {t('stillOrdered', { units: t('units', { count: order.outstanding }) })}
    </Notice>
  );
}

function Downloads({ receipt: { id, reversal } }: ReceiptProps): ReactNode {
  const t = useText();
  const { button, failure } = useDocumentActions();
  const seesCosts = useMay()('GET /admin/goods-receipts/:id/valued-nir');
  const own = seesCosts ? 'valued-nir' : 'nir';
  const download = (file: typeof own, isReversal = false): ReturnType<typeof button> =>
    button(
      downloadOf(
        api(`GET /admin/goods-receipts/:id/${file}`, {
          params: { id },
          query: { reversal: `${isReversal}` },
        }),
        t('nir.failed'),
      ),
    );
  return (
    <>
      <Actions>
        <Button icon="download" {...download(own)}>
          {t('nir.label')}
        </Button>
        {seesCosts && (
          <Button look="secondary" icon="download" {...download('nir')}>
            {t('nir.counted')}
          </Button>
        )}
        {reversal && (
          <Button look="secondary" icon="download" {...download(own, true)}>
            {t('nir.reversal')}
          </Button>
        )}
      </Actions>
      {failure}
    </>
  );
}

function Details({ receipt }: ReceiptProps): ReactNode {
  const t = useText();
  const { supplierId, supplierName, documentNumber, staffEmail, invoices, purchaseOrders, reversal } =
    receipt;
  const link = (label: string, call: RouteName, path: string, name: string): [string, ReactNode] => [
    label,
    <LinkIfMay key={path} call={call} to={`/admin/${path}`}>
      {name}
    </LinkIfMay>,
  ];
  return (
    <Panel title={t('details')}>
      <Facts
        rows={[
          link(t('supplier'), 'GET /admin/suppliers/:id', `suppliers/${supplierId}`, supplierName),
          [t('document'), invoices.length === 0 && documentNumber],
          ...invoices.map(({ id, number }) =>
            link(t('invoice'), 'GET /admin/incoming-invoices/:id', `receipts/new?invoiceId=${id}`, number),
          ),
          ...purchaseOrders.map(({ id, number }) =>
            link(t('purchaseOrder'), 'GET /admin/purchase-orders/:id', `purchase-orders/${id}`, number),
          ),
          [t('receivedBy'), staffEmail],
        ]}
      />
      {!reversal && (
        <Actions>
          {uninvoicedLines(receipt).length > 0 && (
            <IfMay call="PUT /admin/goods-receipts/:id/costs">
              <DialogButton look="small" label={t('costs.label')}>
                {(close) => <CostsForm receipt={receipt} onDone={close} />}
              </DialogButton>
            </IfMay>
          )}
          <IfMay call="POST /admin/goods-receipts/:id/reversal">
            <DialogButton look="small" label={t('reverse.label')}>
              {(close) => <ReverseForm receipt={receipt} onDone={close} />}
            </DialogButton>
          </IfMay>
        </Actions>
      )}
    </Panel>
  );
}

function Receipt({ receipt }: ReceiptProps): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { id, reversal, reversalNumber, awaitsCosts, isPartial, note } = receipt;
  const isShort = !reversal && receipt.lines.some(({ quantity, onPaper }) => quantity < onPaper);
  const costs = useRead(api('GET /admin/goods-receipts/:id/costs', { params: { id } }), {
    enabled: useMay()('GET /admin/goods-receipts/:id/costs'),
  });
  return (
    <>
      {reversal && (
        <Notice tone="warning">
          {t('reversed', {
            ...reversal,
            number: reversalNumber ?? '',
            at: formatDateTime(reversal.at, language),
          })}
        </Notice>
      )}
      {awaitsCosts && costs.data && <Notice tone="warning">{t('awaitsCosts')}</Notice>}
      {isPartial && !reversal && <Notice tone="info">{t('partial')}</Notice>}
      {isShort && receipt.purchaseOrders.map((order) => <StillOrdered key={order.id} id={order.id} />)}
      <Downloads receipt={receipt} />
      {costs.error && <ReadState query={costs} />}
      <Columns aside={<Details receipt={receipt} />}>
        <Served receipt={receipt} />
        <Lines receipt={receipt} costs={costs.data} />
        <CostChanges receipt={receipt} costs={costs.data} />
        {note && (
          <Panel title={t('note')}>
            <Prose>{note}</Prose>
          </Panel>
        )}
      </Columns>
    </>
  );
}

export default function ReceiptPage(): ReactNode {
  const [{ t }, language] = [useTranslation('admin'), useLanguage()];
  const { id = '' } = useParams();
  const query = useRead(api('GET /admin/goods-receipts/:id', { params: { id } }));
  const { data: receipt } = query;
  return (
    <ReceiptsFrame
      title={receipt?.number ?? t('frame.receipts')}
      lead={
        receipt && (
          <>
            {formatDateTime(receipt.receivedAt, language)} <ReceiptBadges receipt={receipt} />
          </>
        )
      }
    >
      <ReadState query={query} />
      {receipt && <Receipt receipt={receipt} />}
    </ReceiptsFrame>
  );
}
