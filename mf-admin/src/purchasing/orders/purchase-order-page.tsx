import type { PurchaseOrder } from '@rigshop/contracts/catalog';
import { formatDate, formatDateTime } from '@rigshop/romania/dates';
import { Link, useLanguage, useParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { Badge, Notice } from '@rigshop/ui/feedback';
import { Columns, Facts, Hint, Page, Panel, Prose } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { ColumnHeadings } from '../../lists/column-headings';
import { ReadState } from '../../lists/read-state';
import rows from '../../lists/rows.module.css';
import { formatPrice, inCurrency } from '../../received/amounts';
import styles from './lines.module.css';
import { OrderChanges } from './order-forms';
import { SendingPanel } from './sending-panel';
import { StateBadge } from './state-badge';
import { useText } from './texts';

const COUNTS = ['quantity', 'received', 'outstanding'] as const;

function Lines({ lines, total, currency }: PurchaseOrder): ReactNode {
  const t = useText();
  return (
    <Panel title={t('goods')}>
      <table className={styles.lines}>
        <ColumnHeadings headings={Object.values(t('line'))} />
        <tbody>
          {lines.map((line) => (
            <tr key={line.productId}>
              <th scope="row">
                <Link to={`/admin/products/${line.productId}`}>{line.name}</Link>
                <Hint>{line.supplierCode ?? line.sku}</Hint>
              </th>
              {COUNTS.map((count) => (
                <td key={count} data-label={t(`line.${count}`)}>
                  {line[count]}
                </td>
              ))}
              <td data-label={t('line.cost')}>{line.cost === null ? '–' : formatPrice(line.cost)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Facts rows={[]} total={[t('total'), total === null ? t('unknown') : inCurrency(total, currency)]} />
    </Panel>
  );
}

function Receipts({ receipts }: PurchaseOrder): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  if (receipts.length === 0) return null;
  return (
    <Panel title={t('receipts')}>
      <ul className={rows.rows}>
        {receipts.map(({ id, number, documentNumber, receivedAt, isReversed }) => (
          <li key={id}>
            <div>
              <Link to={`/admin/receipts/${id}`}>{number}</Link>
              <Hint>
                {[formatDateTime(receivedAt, language), documentNumber].filter(Boolean).join(' · ')}
              </Hint>
            </div>
            {isReversed && <Badge tone="neutral">{t('reversed')}</Badge>}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Order({ order }: { order: PurchaseOrder }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { id, state, isLate, supplierId, supplierName, note } = order;
  const day = formatDate(order.expectedOn, language);
  return (
    <>
      {isLate && <Notice tone="warning">{t('lateNotice', { day })}</Notice>}
      {state === 'open' && (
        <div>
          <ButtonLink icon="box" to={`/admin/receipts/new?purchaseOrderId=${id}`}>
            {t('receive')}
          </ButtonLink>
        </div>
      )}
      <Columns
        aside={
          <>
            <Panel title={t('details')}>
              <Facts
                rows={[
                  [
                    t('supplier'),
                    <Link key="supplier" to={`/admin/suppliers/${supplierId}`}>
                      {supplierName}
                    </Link>,
                  ],
                  [t('expected'), day],
                ]}
              />
              {state === 'open' && (
                <Actions>
                  <OrderChanges order={order} />
                </Actions>
              )}
            </Panel>
            <SendingPanel order={order} />
          </>
        }
      >
        <Lines {...order} />
        <Receipts {...order} />
        {note && (
          <Panel title={t('note')}>
            <Prose>{note}</Prose>
          </Panel>
        )}
      </Columns>
    </>
  );
}

export default function PurchaseOrderPage(): ReactNode {
  const [t, { t: admin }, language] = [useText(), useTranslation('admin'), useLanguage()];
  const { id = '' } = useParams();
  const query = useRead(api('GET /admin/purchase-orders/:id', { params: { id } }));
  const { data: order } = query;
  return (
    <Page
      size="dense"
      title={order ? t('title', { number: order.number }) : admin('frame.purchaseOrders')}
      lead={
        order && (
          <>
            {formatDate(order.createdAt, language)} <StateBadge order={order} />
          </>
        )
      }
      above={
        <div>
          <ButtonLink look="small" icon="back" to="/admin/purchase-orders">
            {admin('frame.purchaseOrders')}
          </ButtonLink>
        </div>
      }
    >
      <ReadState query={query} />
      {order && <Order order={order} />}
    </Page>
  );
}
