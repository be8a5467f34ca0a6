import { useParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Page } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { ReadState } from '../lists/read-state';
import { DetailsPanel } from './details-panel';
import { OfferList } from './offers/offer-list';
import { PriceListPanel } from './price-list/price-list-panel';
import styles from './suppliers.module.css';

export default function SupplierPage(): ReactNode {
  const { t } = useTranslation('admin');
  const { id = '' } = useParams();
  const query = useRead(api('GET /admin/suppliers/:id', { params: { id } }), { refetchInterval: 10_000 });
  const { data: supplier } = query;
  if (!supplier) {
    return (
      <Page title={t('frame.suppliers')} size="dense">
        <ReadState query={query} />
      </Page>
    );
  }
  return (
    <OfferList key={id} supplier={supplier}>
      <div className={styles.panels}>
        <PriceListPanel supplier={supplier} />
        <DetailsPanel supplier={supplier} />
      </div>
    </OfferList>
  );
}
