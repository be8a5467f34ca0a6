import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Notice } from '@rigshop/ui/feedback';
import { usePage } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../../forms/confirm-button';
import styles from '../../lists/rows.module.css';

/** Shown while any sample product is left in the catalogue. */
export function DemoNotice(): ReactNode {
  const { t } = useTranslation('admin');
  const matching = { origin: 'demo' } as const;
  const count = usePage(api('GET /admin/products', { query: { ...matching, limit: 1 } })).data?.total;
  if (!count) return null;
  return (
    <Notice tone="info">
      <div className={styles.spread}>
        {t('products.demoNotice', { count })}
        <ConfirmButton
          label={t('products.archiveDemo')}
          call={api('POST /admin/products/bulk', { body: { matching, change: { status: 'archived' } } })}
          done={t('products.bulk.done', { count })}
          submit={t('products.bulk.actions.archived')}
        >
          {t('products.archiveDemoText')}
        </ConfirmButton>
      </div>
    </Notice>
  );
}
