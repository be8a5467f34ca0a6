import { lei } from '@rigshop/money';
import { useLanguage, useRevalidator, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { DialogButton } from '@rigshop/ui/dialog';
import { Columns, Hint, Page, Panel } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { useState, type ReactNode } from 'react';
import { PagedRows } from '../lists/paged-rows';
import { ReadState } from '../lists/read-state';
import { CapacityForm } from './capacity-form';
import { ServiceForm } from './service-form';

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

  return (
    <Page title={t('services.title')} size="dense">
      <Columns aside={<Capacity />}>
        <Panel title={t('workshop.tabs.services')}>
          <PagedRows
            toCall={(query) => api('GET /admin/services', { query })}
            row={(service) => (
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
            )}
          />
        </Panel>
      </Columns>
    </Page>
  );
}
