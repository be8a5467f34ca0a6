import type { Supplier } from '@rigshop/contracts/catalog';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Notice } from '@rigshop/ui/feedback';
import { Facts, Panel } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { ChangeButton } from '../forms/change-button';
import { ConfirmButton } from '../forms/confirm-button';
import { formatFigure } from '../received/amounts';
import { SupplierForm } from './supplier-form';
import { useText } from './texts';

export function DetailsPanel({ supplier }: { supplier: Supplier }): ReactNode {
  const [t, { t: admin }] = [useText(), useTranslation('admin')];
  const { id, name, cui, address, email, phone, currency, rate, archived } = supplier;
  const toggle = api('PATCH /admin/suppliers/:id', { params: { id }, body: { archived: !archived } });
  return (
    <Panel title={t('details')}>
      {archived && <Notice tone="warning">{t('archived')}</Notice>}
      <Facts
        rows={[
          ['CUI', cui],
          [t('fields.address'), address],
          [admin('email'), email],
          [admin('phone'), phone],
          [t('fields.currency'), rate === null ? currency : `1 ${currency} = ${formatFigure(rate)} lei`],
          [t('terms'), t('days', { count: supplier.leadDays })],
          [t('freshFor'), t('hours', { count: supplier.freshHours })],
          [t('sells'), admin(supplier.sellsFromStock ? 'yes' : 'no')],
        ]}
      />
      <Actions>
        <DialogButton look="small" label={admin('edit')} title={name}>
          {(close) => <SupplierForm supplier={supplier} onDone={close} />}
        </DialogButton>
        <ButtonLink look="small" to={`/admin/purchase-orders?supplierId=${id}`}>
          {t('orders')}
        </ButtonLink>
        {archived ? (
          <ChangeButton call={toggle} done={admin('saved')}>
            {t('restore')}
          </ChangeButton>
        ) : (
          <ConfirmButton label={t('archive')} submit={t('archive')} call={toggle} done={admin('saved')}>
            {t('archiveText')}
          </ConfirmButton>
        )}
      </Actions>
    </Panel>
  );
}
