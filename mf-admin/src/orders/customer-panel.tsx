import { isVoid } from '@rigshop/contracts/standing';
import { useTranslation } from '@rigshop/shell-api';
import { Actions } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Checkbox, Fields, TextField } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { OrderDetails } from '@rigshop/ui/order';
import { useOrderTexts } from '@rigshop/ui/order-texts';
import type { ReactNode } from 'react';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import { ChangeForm, isWritten } from '../forms/change-form';
import { useMay } from '../session/use-session';
import { AddressForm } from './address-form';
import { CompanyFields } from './company-fields';
import type { OrderWork } from './next-action';
import { useCorrection, type CorrectionProps } from './use-correction';

function BuyerForm({ work: { order }, onDone }: CorrectionProps): ReactNode {
  const { t } = useTranslation('admin');
  const texts = useOrderTexts();
  const form = useForm({
    defaultValues: {
      fullName: order.fullName,
      email: order.email,
      phone: order.contactPhone,
      asCompany: order.company !== null,
      company: order.company ?? { name: '', cui: '', registerNumber: '' },
    },
  });
  const {
    register,
    handleSubmit,
    control,
    formState: { errors },
  } = form;
  const correct = useCorrection(order.id, onDone);
  const submit = handleSubmit(({ fullName, email, phone, asCompany, company }) =>
    correct.mutate({
      fullName,
      ...(email.trim() && { email }),
      ...(phone.trim() && { phone }),
      company: asCompany ? company : null,
    }),
  );
  return (
    <ChangeForm change={correct} onSubmit={submit} submit={t('save')}>
      <TextField
        label={texts.name}
        maxLength={200}
        error={errors.fullName && t('required')}
        {...register('fullName', { validate: isWritten })}
      />
      <Fields>
        <TextField
          label={texts.email}
          type="email"
          maxLength={100}
          error={errors.email && t('walkIn.invalidEmail')}
          {...register('email', {
            validate: (typed) => typed === order.email || /^\S+@\S+\.\S+$/.test(typed.trim()),
          })}
        />
        <TextField
          label={texts.phone}
          type="tel"
          maxLength={30}
          error={errors.phone && t('required')}
          {...register('phone', {
            validate: (typed) => typed === order.contactPhone || typed.trim().length >= 6,
          })}
        />
      </Fields>
      <Checkbox label={t('correction.asCompany')} {...register('asCompany')} />
      {useWatch({ control, name: 'asCompany' }) && (
        <FormProvider {...form}>
          <CompanyFields />
        </FormProvider>
      )}
      <Hint>{t('correction.billingText')}</Hint>
    </ChangeForm>
  );
}

export function CustomerPanel({ work }: { work: OrderWork }): ReactNode {
  const { t } = useTranslation('admin');
  const { order, addresses } = work;
  const mayCorrect = useMay()('PATCH orders/:orderId');
  return (
    <Panel title={t(order.kind === 'service' ? 'orders.customer' : 'order.customer')}>
      <OrderDetails order={order} />
      {mayCorrect && !isVoid(order) && (
        <Actions>
          {order.deliveryMethod === 'delivery' && !order.handedOverAt && (
            <DialogButton
              look={order.flags.includes('address_unclear') ? 'secondary' : 'small'}
              label={t('correction.shipping')}
            >
              {(close) => <AddressForm work={work} kind="shipping" onDone={close} />}
            </DialogButton>
          )}
          <DialogButton
            look={addresses.billing || order.kind === 'service' ? 'small' : 'secondary'}
            label={t(addresses.billing ? 'correction.billing' : 'correction.addBilling')}
          >
            {(close) => <AddressForm work={work} kind="billing" onDone={close} />}
          </DialogButton>
          <DialogButton look="small" label={t('correction.buyer')}>
            {(close) => <BuyerForm work={work} onDone={close} />}
          </DialogButton>
        </Actions>
      )}
    </Panel>
  );
}
