import type { AdminService, ServiceChange } from '@rigshop/contracts/catalog';
import { lei } from '@rigshop/money';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Failure } from '@rigshop/ui/failure';
import { Hint } from '@rigshop/ui/layout';
import { useChange } from '@rigshop/ui/use-change';
import type { ReactNode } from 'react';
import { IconButton } from '../forms/icon-button';
import styles from '../lists/rows.module.css';
import { ServiceForm } from './service-form';

export function ServiceRow({ service, all }: { service: AdminService; all: AdminService[] }): ReactNode {
  const { t } = useTranslation('admin');
  const { id, price, durationMinutes, published } = service;
  const name = service.name[useLanguage()];
  const change = useChange(
    (body: ServiceChange) => api('PATCH /admin/services/:id', { params: { id }, body }),
    t('services.saved'),
  );
  const toggle = t(published ? 'services.hide' : 'services.show');
  const facts = [lei(price), `${durationMinutes} min`, ...(published ? [] : [t('services.hidden')])];
  return (
    <li>
      <div>
        {name}
        <Hint>{facts.join(' · ')}</Hint>
      </div>
      <div className={styles.buttons}>
        {(['up', 'down'] as const).map((move) => (
          <IconButton
            key={move}
            does={move}
            label={`${t(`categories.${move}`)}: ${name}`}
            unavailable={change.isPending || all.at(move === 'up' ? 0 : -1) === service}
            onClick={() => change.mutate({ move })}
          />
        ))}
        <Button
          look="small"
          aria-label={`${toggle}: ${name}`}
          onClick={() => change.mutate({ published: !published })}
        >
          {toggle}
        </Button>
        <DialogButton look="small" label={t('edit')} name={`${t('edit')}: ${name}`} title={name}>
          {(close) => <ServiceForm service={service} onDone={close} />}
        </DialogButton>
      </div>
      <Failure error={change.error} />
    </li>
  );
}
