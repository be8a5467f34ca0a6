import { isRealName } from '@rigshop/contracts/names';
import type { PaymentMethod, TypedAddress } from '@rigshop/contracts/orders';
import { hasNeededSector } from '@rigshop/romania/address';
import { COUNTIES } from '@rigshop/romania/counties';
import { useTranslation } from '@rigshop/shell-api';
import { Checkbox, Choice, Fields, SelectField, TextArea, TextField } from '@rigshop/ui/fields';
import { paymentMethodName, useOrderText } from '@rigshop/ui/order-texts';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { isFilled, isPhone, isWritten, useFields } from '../../forms/use-fields';
import { CompanyFields } from '../company-fields';
import { ContactFields } from '../contact-fields';
import { mayBeNameless, type Typed } from './order-values';

const METHODS: PaymentMethod[] = ['cash', 'banktransfer', 'paypal'];

function AddressFields({
  name,
  label,
}: {
  name: 'shippingAddress' | 'billingAddress';
  label: string;
}): ReactNode {
  const { t } = useTranslation('admin');
  const fields = useFields(useFormContext<Typed>());
  const field = (part: keyof TypedAddress): { label: string } => ({
    label: t(`correction.${part}`),
    ...fields.field(`${name}.${part}`, (typed, all) =>
      part === 'city' && !hasNeededSector(all[name]) ? t('newOrder.needsSector') : isWritten(typed),
    ),
  });
  return (
    <Fields label={label}>
      <TextField wide maxLength={150} autoComplete="off" {...field('address')} />
      <SelectField {...field('county')}>
        <option value="">{t('newOrder.chooseCounty')}</option>
        {Object.values(COUNTIES).map((county) => (
          <option key={county}>{county}</option>
        ))}
      </SelectField>
      <TextField maxLength={50} autoComplete="off" {...field('city')} />
    </Fields>
  );
}

export function CustomerFields(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <Fields>
      <ContactFields<Typed>
        checks={{
          fullName: (typed, all) => (isRealName(typed) ? isWritten(typed) : mayBeNameless(all)),
          phone: (typed, all) => isPhone(typed) || (!isFilled(typed) && all.deliveryMethod === 'pickup'),
          email: (typed, all) =>
            isFilled(typed) || all.paymentMethod !== 'paypal' || t('newOrder.needsEmail'),
        }}
      />
    </Fields>
  );
}

export function HandoverFields(): ReactNode {
  const { t } = useTranslation('admin');
  const orderText = useOrderText();
  const { register, control } = useFormContext<Typed>();
  const [deliveryMethod, hasBilling, asCompany] = useWatch({
    control,
    name: ['deliveryMethod', 'hasBilling', 'asCompany'],
  });
  return (
    <>
      <Fields label={orderText('delivery')}>
        {(['pickup', 'delivery'] as const).map((method) => (
          <Choice
            key={method}
            label={orderText(`handover.${method}`)}
            hint={t(`newOrder.${method}`)}
            icon={method === 'pickup' ? 'store' : 'truck'}
            value={method}
            {...register('deliveryMethod')}
          />
        ))}
      </Fields>
      {deliveryMethod === 'delivery' && (
        <AddressFields name="shippingAddress" label={orderText('shippingAddress')} />
      )}
      <Checkbox label={t(`newOrder.billing.${deliveryMethod}`)} {...register('hasBilling')} />
      {hasBilling && (
        <>
          <AddressFields name="billingAddress" label={orderText('billingAddress')} />
          <Checkbox label={t('correction.asCompany')} {...register('asCompany')} />
        </>
      )}
      {hasBilling && asCompany && <CompanyFields />}
      <Fields>
        <SelectField label={orderText('paymentMethod')} {...register('paymentMethod')}>
          {METHODS.map((paymentMethod) => (
            <option key={paymentMethod} value={paymentMethod}>
              {paymentMethod === 'paypal'
                ? t('newOrder.online')
                : paymentMethodName(orderText, { paymentMethod, deliveryMethod })}
            </option>
          ))}
        </SelectField>
        <TextField
          label={t('newOrder.coupon')}
          maxLength={40}
          autoComplete="off"
          {...register('couponCode')}
        />
        <TextArea wide label={t('newOrder.notes')} maxLength={2000} {...register('notes')} />
      </Fields>
    </>
  );
}
