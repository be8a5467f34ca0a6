import { lei } from '@rigshop/money';
import { useLanguage, useRevalidator, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { DialogButton } from '@rigshop/ui/dialog';
import { Columns, Hint, Page, Panel } from '@rigshop/ui/layout';
import { listQuery, Pager } from '@rigshop/ui/pager';
import { usePage, useRead } from '@rigshop/ui/queries';
import { useState, type ReactNode } from 'react';
import { ReadState } from '../lists/read-state';
import styles from '../lists/rows.module.css';
import { CapacityForm } from './capacity-form';
import { ServiceForm } from './service-form';

const PAGE_SIZE = 25;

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
  const language = useLanguage();
  const query = usePage(
    api('GET /admin/services', { query: listQuery(useSearchParams()[0], PAGE_SIZE, []) }),
  );
  const { data } = query;
  return (
    <Page title={t('services.title')} size="dense">
      <Columns aside={<Capacity />}>
        <Panel title={t('workshop.tabs.services')}>
          {!data && <ReadState query={query} />}
          <ul className={styles.rows}>
            {data?.rows.map((service) => (
              <li key={service.id}>
                <div>
                  {service.name[language]}
                  <Hint>{`${lei(service.price)} · ${service.durationMinutes} min`}</Hint>
                </div>
                <DialogButton
                  look="small"
                  label={t('edit')}
                  name={`${t('edit')}: ${service.name[language]}`}
                  title={service.name[language]}
                >
                  {(close) => <ServiceForm service={service} onDone={close} />}
                </DialogButton>
              </li>
            ))}
          </ul>
          <Pager total={data?.total ?? 0} pageSize={PAGE_SIZE} />
        </Panel>
      </Columns>
    </Page>
  );
}
