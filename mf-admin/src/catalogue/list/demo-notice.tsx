import { getPage } from '@rigshop/shell-api';
import { DialogButton } from '@rigshop/ui/dialog';
import { Notice } from '@rigshop/ui/feedback';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ChangeForm } from '../../forms/change-form';
import styles from '../catalogue.module.css';
import { useTexts } from '../use-texts';
import { useBulkChange } from './bulk-form';

function ArchiveDemo({ onDone }: { onDone: () => void }): ReactNode {
  const { list } = useTexts();
  const archive = useBulkChange({ matching: { origin: 'demo' } }, onDone);
  return (
    <ChangeForm
      change={archive}
      onSubmit={() => archive.mutate({ status: 'archived' })}
      submit={list.archive}
    >
      <p>{list.archiveDemoText}</p>
    </ChangeForm>
  );
}

/** Shown while any sample product is left in the catalogue. */
export function DemoNotice(): ReactNode {
  const { list } = useTexts();
  const { data } = useQuery({
    queryKey: ['list', 'demo'],
    queryFn: () => getPage('/api/admin/products?origin=demo&limit=1'),
  });
  if (!data?.total) return null;
  return (
    <Notice tone="info">
      <div className={styles.spread}>
        {list.demoNotice(data.total)}
        <DialogButton look="small" label={list.archiveDemo}>
          {(close) => <ArchiveDemo onDone={close} />}
        </DialogButton>
      </div>
    </Notice>
  );
}
