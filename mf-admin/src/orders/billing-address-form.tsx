import type { TypedAddress } from '@rigshop/contracts/orders';
import { sendJson, useTranslation } from '@rigshop/shell-api';
import { Actions, Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Fields, StackedForm, TextField } from '@rigshop/ui/fields';
import { Panel } from '@rigshop/ui/layout';
import { useOrderTexts } from '@rigshop/ui/order-texts';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';

const MAX_LENGTHS = { address: 150, city: 50, county: 50 };

/** For an order that came through the API without one, and whose invoice waits for it. */
export function BillingAddressForm({ orderId }: { orderId: string }): ReactNode {
  const { t } = useTranslation('admin');
  const queries = useQueryClient();
  const { register, handleSubmit, formState } = useForm<TypedAddress>();
  const add = useMutation({
    mutationFn: (address: TypedAddress) => sendJson(`/api/orders/${orderId}/billing-address`, address),
    onSuccess: () => queries.invalidateQueries({ queryKey: ['order'] }),
  });

  return (
    <Panel title={useOrderTexts().billingAddress}>
      <StackedForm onSubmit={(event) => void handleSubmit((address) => add.mutate(address))(event)}>
        <Fields>
          {(['address', 'city', 'county'] as const).map((name) => (
            <TextField
              key={name}
              wide={name === 'address'}
              label={t(`billing.${name}`)}
              maxLength={MAX_LENGTHS[name]}
              error={formState.errors[name] && t('signIn.required')}
              {...register(name, { required: true })}
            />
          ))}
        </Fields>
        <Failure error={add.error} />
        <Actions>
          <Button type="submit" look="secondary" disabled={add.isPending}>
            {t('billing.save')}
          </Button>
        </Actions>
      </StackedForm>
    </Panel>
  );
}
