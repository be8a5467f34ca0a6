import type { AdminOrder } from '@rigshop/contracts/orders';
import { isVoid } from '@rigshop/contracts/order-rules';
import { useTranslation } from '@rigshop/shell-api';
import { Actions } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Checkbox, Fields, TextField } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { OrderDetails } from '@rigshop/ui/order';
import { useOrderText } from '@rigshop/ui/order-texts';
import type { ReactNode } from 'react';
import { FormProvider, useWatch } from 'react-hook-form';
import { differences } from '../forms/differences';
import { EditForm } from '../forms/edit-form';
import { useEdit } from '../forms/use-edit';
import { isEmail, isPhone, isWritten, useFields } from '../forms/use-fields';
import { useMay } from '../session/use-session';
import { AddressForm } from './address-form';
import { CompanyFields, NO_COMPANY } from './company-fields';
import type { OrderWork } from './order-work';
import { useCorrection, type CorrectionProps } from './use-correction';

type Buyer = Record<'fullName' | 'email' | 'phone', string> & {
  asCompany: boolean;
  company: NonNullable<AdminOrder['company']>;
};

function toBuyer({ fullName, email, contactPhone: phone, company }: AdminOrder): Buyer {
  return { fullName, email, phone, asCompany: company !== null, company: company ?? NO_COMPANY };
}

function toFields({ asCompany, company, ...person }: Buyer): Record<string, unknown> {
  return { ...person, company: asCompany ? company : null };
}

function BuyerForm({ work: { order }, onDone }: CorrectionProps): ReactNode {
  const { t } = useTranslation('admin');
  const orderText = useOrderText();
  const editing = useEdit({
    ...useCorrection(order.id, onDone),
    stored: order,
    toValues: toBuyer,
    toEdit: (opened, typed) => differences(toFields(toBuyer(opened)), toFields(typed)),
  });
  const { form } = editing;
  const { register, control } = form;
  const opened = form.formState.defaultValues;
  const { field } = useFields(form);
  const labels = {
    fullName: orderText('name'),
    email: orderText('email'),
    phone: orderText('phone'),
    company: t('correction.companyName'),
  };
  return (
    <EditForm editing={editing} labels={labels}>
      <TextField label={orderText('name')} maxLength={200} {...field('fullName', isWritten)} />
      <Fields>
        <TextField
          label={orderText('email')}
          type="email"
          maxLength={100}
          {...field('email', (typed) => typed === opened?.email || isEmail(typed), t('walkIn.invalidEmail'))}
        />
        <TextField
          label={orderText('phone')}
          type="tel"
          maxLength={30}
          {...field('phone', (typed) => typed === opened?.phone || isPhone(typed))}
        />
      </Fields>
      <Checkbox label={t('correction.asCompany')} {...register('asCompany')} />
      {useWatch({ control, name: 'asCompany' }) && (
        <FormProvider {...form}>
          <CompanyFields />
        </FormProvider>
      )}
      <Hint>{t('correction.buyerText')}</Hint>
    </EditForm>
  );
}

export function CustomerPanel({ work }: { work: OrderWork }): ReactNode {
  const { t } = useTranslation('admin');
  const { order, addresses } = work;
  const mayCorrect = useMay()('PATCH /admin/orders/:orderId');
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
