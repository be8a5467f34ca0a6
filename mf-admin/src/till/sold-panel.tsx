import { lei } from '@rigshop/money';
import { Link } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { downloadOf, useDocumentActions } from '@rigshop/ui/document-action';
import { Facts, Panel } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { Cap, useKeys } from './keys';
import { useTillText } from './texts';
import type { Till } from './till-store';
import styles from './till.module.css';

export function SoldPanel({ sold }: { sold: NonNullable<Till['sold']> }): ReactNode {
  const t = useTillText();
  const { orderId, total, cash, card, change, isInvoiced } = sold;
  const { button, failure } = useDocumentActions();
  const invoice = button(
    downloadOf(
      api('GET /admin/download-invoice/:orderId', { params: { orderId }, query: { format: 'pdf' } }),
      t('invoiceFailed'),
    ),
  );
  useKeys([{ key: 'F7', run: invoice.onClick, isOff: !isInvoiced || invoice.disabled }]);
  return (
    <Panel title={t('sold')}>
      {cash > 0 && (
        <output className={`${styles.figure} ${styles.change}`}>
          <span>{t('change')}</span> {lei(change)}
        </output>
      )}
      <Facts
        rows={[
          [t('order'), <Link key="order" to={`/admin/orders/${orderId}`}>{`#${orderId}`}</Link>],
          [t('total'), lei(total)],
          [t('inCash'), cash > 0 && lei(cash)],
          [t('byCard'), card > 0 && lei(card)],
        ]}
      />
      {isInvoiced && (
        <Actions>
          <Button look="secondary" icon="download" {...invoice}>
            {t('downloadInvoice')} <Cap of="F7" />
          </Button>
        </Actions>
      )}
      {failure}
    </Panel>
  );
}
