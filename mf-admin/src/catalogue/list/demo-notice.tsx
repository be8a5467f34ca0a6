import { getPage, useTranslation } from '@rigshop/shell-api';
import { DialogButton } from '@rigshop/ui/dialog';
import { Notice } from '@rigshop/ui/feedback';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ChangeForm } from '../../forms/change-form';
import styles from '../catalogue.module.css';
import { useBulkChange } from './bulk-form';

function ArchiveDemo({ onDone }: { onDone: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const archive = useBulkChange({ matching: { origin: 'demo' } }, onDone);
  return (
    <ChangeForm
      change={archive}
      onSubmit={() => archive.mutate({ status: 'archived' })}
      submit={t('products.bulk.actions.archived')}
    >
      <p>{t('products.archiveDemoText')}</p>
    </ChangeForm>
  );
}

/** Shown while any sample product is left in the catalogue. */
export function DemoNotice(): ReactNode {
  const { t } = useTranslation('admin');
  const { data } = useQuery({
    queryKey: ['list', 'demo'],
    queryFn: () => getPage('/api/admin/products?origin=demo&limit=1'),
  });
  if (!data?.total) return null;
  return (
    <Notice tone="info">
      <div className={styles.spread}>
        {t('products.demoNotice', { count: data.total })}
        <DialogButton look="small" label={t('products.archiveDemo')}>
          {(close) => <ArchiveDemo onDone={close} />}
        </DialogButton>
      </div>
    </Notice>
  );
}
