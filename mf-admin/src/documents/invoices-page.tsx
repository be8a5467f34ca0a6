import { lei } from '@rigshop/money';
import { formatDateTime } from '@rigshop/romania/dates';
import { Link, useLanguage, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { Badge } from '@rigshop/ui/feedback';
import { Hint, Page, Panel } from '@rigshop/ui/layout';
import { paymentMethodName, useOrderText } from '@rigshop/ui/order-texts';
import { SaleStatus } from '@rigshop/ui/sale-status';
import type { ReactNode } from 'react';
import { FilingsPanel } from '../filing/filings-panel';
import { AddressFilter } from '../lists/list-page';
import { useMay } from '../session/use-session';
import { DocumentButtons } from './document-buttons';
import styles from './documents.module.css';
import { Sales, SaleSearch, type Sale } from './sales';
import { useOrderActions } from './use-order-actions';

function SaleRow({ sale }: { sale: Sale }): ReactNode {
  const { t } = useTranslation('admin');
  const orderText = useOrderText();
  const actions = useOrderActions(sale);

  const noInvoice = sale.kind === 'service' && sale.total === 0;
  const how =
    'serviceName' in sale
      ? `${sale.serviceName} · ${t('invoices.inStore')}`
      : paymentMethodName(orderText, sale);

  return (
    <li className={styles.sale}>
      <div className={styles.summary}>
        <div>
          <Link to={`/admin/orders/${sale.id}`}>#{sale.id}</Link>
          <Hint>{formatDateTime(sale.createdAt, useLanguage())}</Hint>
        </div>
        <div className={styles.who}>
          {sale.contactEmail}
          <Hint>{how}</Hint>
        </div>
        <div className={styles.states}>
          <Badge tone={sale.kind === 'service' ? 'info' : 'neutral'}>{t(`invoices.kind.${sale.kind}`)}</Badge>
          <SaleStatus status={sale.status} />
        </div>
        <strong className={styles.amount}>{lei(sale.total)}</strong>
      </div>
      <DocumentButtons
        buttons={[
          ['download', t('invoices.download'), actions.downloadInvoice, noInvoice],
          ['shield', t('invoices.downloadWarranty'), actions.downloadWarranty],
          ['mail', t('invoices.email'), actions.emailInvoice, noInvoice],
          ['mail', t('invoices.emailWarranty'), actions.emailWarranty],
        ]}
      />
    </li>
  );
}

export function InvoicesPage(): ReactNode {
  const { t } = useTranslation('admin');
  const { all, ...states } = t('filing.filter', { returnObjects: true });
  const isFiltered = !!useSearchParams()[0].get('state');
  const listsOrders = useMay()('GET /admin/orders');
  return (
    <Page title={t('invoices.title')} size="dense">
      <SaleSearch label={t(listsOrders ? 'invoices.search' : 'invoices.searchNumber')}>
        <AddressFilter name="state" label={t('filing.show')} any={all} options={states} />
      </SaleSearch>
      <FilingsPanel />
      {listsOrders && !isFiltered && (
        <Panel title={t('filing.byOrder')}>
          <Sales>{(sale) => <SaleRow key={sale.id} sale={sale} />}</Sales>
        </Panel>
      )}
    </Page>
  );
}
