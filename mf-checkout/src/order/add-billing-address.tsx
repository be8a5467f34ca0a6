import type { TypedAddress } from '@rigshop/contracts/orders';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { StackedForm } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { useChange } from '@rigshop/ui/use-change';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { EMPTY_ADDRESS, toTypedAddress } from '../forms/address';
import { AddressFields } from '../forms/address-fields';

export function AddBillingAddress({ orderId }: { orderId: string }): ReactNode {
  const { t } = useTranslation('checkout');
  const form = useForm({ defaultValues: { billing: EMPTY_ADDRESS }, mode: 'onTouched' });
  const add = useChange(
    (body: TypedAddress) => api('POST /orders/:orderId/billing-address', { params: { orderId }, body }),
    t('billing.added'),
  );
  return (
    <Panel title={t('billing.address')}>
      <Hint>{t('billing.missing')}</Hint>
      <FormProvider {...form}>
        <StackedForm onSubmit={form.handleSubmit(({ billing }) => add.mutate(toTypedAddress(billing)))}>
          <AddressFields kind="billing" label={t('billing.address')} />
          <Failure error={add.error} />
          <Actions>
            <Button type="submit" look="secondary" disabled={add.isPending}>
              {t('billing.add')}
            </Button>
          </Actions>
        </StackedForm>
      </FormProvider>
    </Panel>
  );
}
