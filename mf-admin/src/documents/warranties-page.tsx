import { formatDate } from '@rigshop/romania/dates';
import { Link, useLanguage, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { Empty } from '@rigshop/ui/feedback';
import { Icon } from '@rigshop/ui/icon';
import { Page, Panel, Stack } from '@rigshop/ui/layout';
import { SaleStatus } from '@rigshop/ui/sale-status';
import type { ReactNode } from 'react';
import forms from '../forms/forms.module.css';
import styles from './documents.module.css';
import { Sales, SaleSearch, type Sale } from './sales';
import { WarrantyPanel } from './warranty-panel';

function SaleChoice({ sale }: { sale: Sale }): ReactNode {
  const [address] = useSearchParams();
  const to = `?${new URLSearchParams({ search: address.get('search') ?? '', order: sale.id }).toString()}`;
  return (
    <li>
      <Link
        to={to}
        preventScrollReset

        aria-current={address.get('order') === sale.id}
      >
        <strong>#{sale.id}</strong>
        <SaleStatus status={sale.status} />
        <small>
          {[sale.contactEmail, formatDate(sale.createdAt, useLanguage())].filter(Boolean).join(' · ')}
        </small>
      </Link>
    </li>
  );
}

function Coverage(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <Panel title={t('warranties.coverage')}>
      <ul className={styles.coverage}>
        {Object.values(t('warranties.covered', { returnObjects: true })).map((text) => (
          <li key={text}>
            <Icon name="check" />
            {text}
          </li>
        ))}
        <li data-excluded>
          <Icon name="close" />
          {t('warranties.excluded')}
        </li>
      </ul>
    </Panel>
  );
}

export function WarrantiesPage(): ReactNode {
  const { t } = useTranslation('admin');
  const orderId = useSearchParams()[0].get('order');
  return (
    <Page title={t('warranties.title')} size="dense">
      <div className={styles.picker}>
        <Panel title={t('orders.title')}>
          <SaleSearch label={t('warranties.search')} />
          <div className={`${forms.choices} ${styles.scrolling}`}>
            <Sales>{(sale) => <SaleChoice key={sale.id} sale={sale} />}</Sales>
          </div>
        </Panel>
        <Stack>
          {orderId ? (
            <WarrantyPanel key={orderId} orderId={orderId} />
          ) : (
            <Empty icon="shield" title={t('warranties.choose')} text={t('warranties.chooseText')} />
          )}
          <Coverage />
        </Stack>
      </div>
    </Page>
  );
}
