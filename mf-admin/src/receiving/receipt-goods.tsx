import type { GoodsReceipt, ReceiptCosts } from '@rigshop/contracts/catalog';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage } from '@rigshop/shell-api';
import { Facts, Hint, Panel } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { ColumnHeadings } from '../lists/column-headings';
import list from '../lists/rows.module.css';
import styles from '../purchasing/orders/lines.module.css';
import { inCurrency } from '../received/amounts';
import { LinkIfMay } from '../session/link-if-may';
import { useText } from './texts';

export interface ReceiptProps {
  receipt: GoodsReceipt;
  costs?: ReceiptCosts;
}

function Cost({ cost }: { cost?: number | null }): ReactNode {
  const t = useText();
  return typeof cost === 'number' ? inCurrency(cost, 'RON') : t('unknown');
}

export function Lines({ receipt, costs }: ReceiptProps): ReactNode {
  const t = useText();
  const headings = [t('product'), t('onPaper'), t('received'), ...(costs ? [t('value')] : [])];
  return (
    <Panel title={t('goods')}>
      <table className={styles.lines}>
        <ColumnHeadings headings={headings} />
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

export function Served({ receipt: { served, lines, reversal } }: ReceiptProps): ReactNode {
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

export function CostChanges({ receipt, costs }: ReceiptProps): ReactNode {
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
