import type { OrderWithItems } from '@rigshop/contracts/orders';
import { useTranslation } from '@rigshop/shell-api';
import { api, send } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Fields, StackedForm, TextField } from '@rigshop/ui/fields';
import { isEmail } from '@rigshop/ui/is-email';
import { Panel } from '@rigshop/ui/layout';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { atLeast, NO_LINK, useField } from '../forms/use-field';

export interface Declarant {
  fullName: string;
  orderNumber: string;
  email: string;
}

function DeclarantFields(): ReactNode {
  const { t } = useTranslation('checkout');
  const field = useField<Declarant>();
  return (
    <Fields>
      <TextField
        wide
        label={t('contact.fullName')}
        autoComplete="name"
        maxLength={200}
        {...field('fullName', atLeast(2, 'fullName'), NO_LINK)}
      />
      <TextField
        label={t('withdrawal.orderNumber')}
        inputMode="numeric"
        maxLength={40}
        {...field('orderNumber', { accepts: (typed) => /\d/.test(typed), otherwise: 'orderNumber' })}
      />
      <TextField
        label={t('withdrawal.email')}
        type="email"
        autoComplete="email"
        maxLength={100}
        {...field('email', { accepts: isEmail, otherwise: 'email' })}
      />
    </Fields>
  );
}

interface IdentifyProps {
  initial: Declarant;
  onFound: (declarant: Declarant, view: OrderWithItems) => void;
}

/** The first step finds the contract, and declares nothing. */
export function IdentifyForm({ initial, onFound }: IdentifyProps): ReactNode {
  const { t } = useTranslation('checkout');
  const form = useForm<Declarant>({ defaultValues: initial, mode: 'onTouched' });
  const find = useMutation({
    mutationFn: ({ orderNumber, email }: Declarant) =>
      send(api('POST /order-lookups', { body: { orderNumber, email } })),
    onSuccess: (view, declarant) => onFound(declarant, view),
  });
  return (
    <Panel title={t('withdrawal.identify')}>
      <FormProvider {...form}>
        <StackedForm onSubmit={form.handleSubmit((declarant) => find.mutate(declarant))}>
          <DeclarantFields />
          <Failure error={find.error} meanings={{ not_found: t('withdrawal.noMatch') }} />
          <Button type="submit" disabled={find.isPending}>
            {t('pay.continue')}
          </Button>
        </StackedForm>
      </FormProvider>
    </Panel>
  );
}
