import type { AdminService } from '@rigshop/contracts/catalog';
import { lei } from '@rigshop/money';
import { getPage, useLanguage, useRevalidator, useSearchParams, useTranslation } from '@rigshop/shell-api';
import { DialogButton } from '@rigshop/ui/dialog';
import { Failure } from '@rigshop/ui/failure';
import { Loading } from '@rigshop/ui/feedback';
import { Columns, Hint, Page, Panel } from '@rigshop/ui/layout';
import { listQuery, Pager } from '@rigshop/ui/pager';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { SETTINGS_QUERY } from '../settings/save-settings';
import { CapacityForm } from './capacity-form';
import { ServiceForm } from './service-form';
import styles from './workshop.module.css';

const PAGE_SIZE = 25;

/** The shell's settings are as old as the tab, so these are read again. */
function Capacity(): ReactNode {
  const { t } = useTranslation('admin');
  const { data, error, refetch } = useQuery({ ...SETTINGS_QUERY, gcTime: 0 });
  const { revalidate } = useRevalidator();
  const [saves, setSaves] = useState(0);
  function startAfresh(): void {
    setSaves(saves + 1);
    void revalidate();
  }
  return (
    <Panel title={t('capacity.title')}>
      {data && <CapacityForm key={saves} workshop={data.workshop} onDone={startAfresh} />}
      {!data && (error ? <Failure error={error} onRetry={refetch} /> : <Loading />)}
    </Panel>
  );
}

export function ServicesPage(): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const query = listQuery(useSearchParams()[0], PAGE_SIZE, []);
  const { data, error, refetch } = useQuery({
    queryKey: ['list', 'services', query],
    queryFn: () => getPage<AdminService>(`/api/admin/services?${query}`),
  });
  return (
    <Page title={t('services.title')} size="dense">
      <Columns aside={<Capacity />}>
        <Panel title={t('workshop.tabs.services')}>
          {!data && (error ? <Failure error={error} onRetry={refetch} /> : <Loading />)}
          <ul className={styles.services}>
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
