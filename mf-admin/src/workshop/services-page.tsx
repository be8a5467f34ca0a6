import { useRevalidator, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Columns, Page, Panel } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { useState, type ReactNode } from 'react';
import { ReadState } from '../lists/read-state';
import styles from '../lists/rows.module.css';
import { CapacityForm } from './capacity-form';
import { ServiceForm } from './service-form';
import { ServiceRow } from './service-row';

/** The shell's settings are as old as the tab, so these are read again. */
function Capacity(): ReactNode {
  const { t } = useTranslation('admin');
  const query = useRead(api('GET /admin/settings'), { gcTime: 0 });
  const { data } = query;
  const { revalidate } = useRevalidator();
  const [saves, setSaves] = useState(0);
  function startAfresh(): void {
    setSaves(saves + 1);
    void revalidate();
  }
  return (
    <Panel title={t('capacity.title')}>
      {data && <CapacityForm key={saves} workshop={data.workshop} onDone={startAfresh} />}
      {!data && <ReadState query={query} />}
    </Panel>
  );
}

export function ServicesPage(): ReactNode {
  const { t } = useTranslation('admin');
  const query = useRead(api('GET /admin/services'));
  const all = query.data;

  return (
    <Page title={t('services.title')} size="dense">
      <Columns aside={<Capacity />}>
        <Panel title={t('workshop.tabs.services')}>
          <ReadState query={query} />
          <ul className={styles.rows}>
            {all?.map((service) => (
              <ServiceRow key={service.id} service={service} all={all} />
            ))}
          </ul>
          <Actions>
            <DialogButton look="primary" label={t('services.create')}>
              {(close) => <ServiceForm onDone={close} />}
            </DialogButton>
          </Actions>
        </Panel>
      </Columns>
    </Page>
  );
}
