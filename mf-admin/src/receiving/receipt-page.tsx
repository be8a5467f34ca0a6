import type { GoodsReceipt, ReceiptCosts } from '@rigshop/contracts/catalog';
import { formatDateTime } from '@rigshop/romania/dates';
import { Link, useLanguage, useParams, useTranslation } from '@rigshop/shell-api';
import { api, type RouteName } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { downloadOf, useDocumentActions } from '@rigshop/ui/document-action';
import { Notice } from '@rigshop/ui/feedback';
import { Columns, Facts, Hint, Panel, Prose } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { ReadState } from '../lists/read-state';
import list from '../lists/rows.module.css';
import styles from '../purchasing/orders/lines.module.css';
import { inCurrency } from '../received/amounts';
import { IfMay } from '../session/if-may';
import { useMay } from '../session/use-session';
import { ReceiptBadges } from './receipt-badges';
import { CostsForm, ReverseForm, uninvoicedLines } from './receipt-forms';
import { ReceiptsFrame } from './receipts-frame';
import { useText } from './texts';

interface ReceiptProps {
  receipt: GoodsReceipt;
  costs?: ReceiptCosts;
}

function LinkIfMay({ call, to, children }: { call: RouteName; to: string; children: string }): ReactNode {
  return useMay()(call) ? <Link to={to}>{children}</Link> : children;
}

function Cost({ cost }: { cost?: number | null }): ReactNode {
  const t = useText();
  return typeof cost === 'number' ? inCurrency(cost, 'RON') : t('unknown');
}

function Lines({ receipt, costs }: ReceiptProps): ReactNode {
  const t = useText();
  const headings = [t('product'), t('onPaper'), t('received'), ...(costs ? [t('value')] : [])];
  return (
    <Panel title={t('goods')}>
      <table className={styles.lines}>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {receipt.lines.map(({ id, productId, name, sku, serials, onPaper, quantity }) => (
            <tr key={id}>
              <th scope="row">
                <LinkIfMay call="GET /admin/products/:id" to={`/admin/products/${productId}`}>
                  {name}
                </LinkIfMay>
                <Hint>
                  {[sku, serials.length > 0 && `S/N ${serials.join(', ')}`].filter(Boolean).join(' · ')}
                </Hint>
              </th>
              <td data-label={t('onPaper')}>{onPaper}</td>
              <td data-label={t('received')}>{quantity}</td>
              {costs && (
                <td data-label={t('value')}>
                  <Cost cost={costs.lines.find((line) => line.id === id)?.cost} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {costs && (
        <Facts
          rows={[]}
          total={[t(costs.includesVat ? 'totalWithVat' : 'total'), <Cost key="total" cost={costs.total} />]}
        />
      )}
    </Panel>
  );
}

function Served({ receipt: { served, lines, reversal } }: ReceiptProps): ReactNode {
  const t = useText();
  if (served.length === 0 || reversal) return null;
  return (
    <Panel title={t('served')}>
      <ul className={list.rows}>
        {served.map(({ orderId, productId, units }) => (
          <li key={`${orderId} ${productId}`}>
            <div>
              <LinkIfMay call="GET /admin/orders/:orderId" to={`/admin/orders/${orderId}`}>
                {t('order', { orderId })}
              </LinkIfMay>
              <Hint>{lines.find((line) => line.productId === productId)?.name}</Hint>
            </div>
            {t('units', { count: units })}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function CostChanges({ receipt, costs }: ReceiptProps): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  if (!costs?.changes.length) return null;
  return (
    <Panel title={t('changes')}>
      <ul className={list.rows}>
        {costs.changes.map(({ lineId, at, cause, reference, cost }, position) => (
          <li key={position}>
            <div>
              {receipt.lines.find(({ id }) => id === lineId)?.name}
              <Hint>
                {[formatDateTime(at, language), t(`causes.${cause}`), reference].filter(Boolean).join(' · ')}
              </Hint>
            </div>
            <p>
              {t('newValue')}: <Cost cost={cost} />
            </p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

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
