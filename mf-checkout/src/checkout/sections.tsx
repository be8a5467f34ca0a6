import { isCui } from '@rigshop/romania/identifiers';
import { isRomanianPhone } from '@rigshop/romania/phones';
import { useSettings, useTranslation } from '@rigshop/shell-api';
import { useDeliveryRule } from '@rigshop/ui/delivery-rule';
import { Notice } from '@rigshop/ui/feedback';
import { Checkbox, Choice, Fields, TextArea, TextField } from '@rigshop/ui/fields';
import { Panel } from '@rigshop/ui/layout';
import { useOrderTexts } from '@rigshop/ui/order-texts';
import type { ReactNode } from 'react';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import { AddressFields } from './address-fields';
import { needsBillingAddress, type CheckoutForm } from './checkout-form';
import { atLeast, useField } from './use-field';

const EMAIL = /^[^\s@]+@[^\s@]+\.[^\s@]{2,}$/;

export function ContactSection(): ReactNode {
  const { t } = useTranslation('checkout');
  const field = useField();
  const phone = useWatch<CheckoutForm, 'phone'>({ name: 'phone' });
  const { touchedFields, errors } = useFormState<CheckoutForm>();
  const looksOdd = touchedFields.phone && !errors.phone && !isRomanianPhone(phone);
  return (
    <Panel title={t('contact.title')}>
      <Fields>
        <TextField
          wide
          label={t('contact.fullName')}
          autoComplete="name"
          maxLength={200}
          {...field('fullName', atLeast(3, 'fullName'))}
        />
        <TextField
          label={t('contact.email')}
          type="email"
          autoComplete="email"
          maxLength={100}
          {...field('email', { accepts: (value) => EMAIL.test(value.trim()), otherwise: 'email' })}
        />
        <TextField
          label={t('contact.phone')}
          type="tel"
          autoComplete="tel"
          maxLength={30}
          {...field('phone', atLeast(8, 'phone'))}
        />
      </Fields>
      {looksOdd && <Notice tone="warning">{t('contact.oddPhone')}</Notice>}
    </Panel>
  );
}

export function DeliverySection(): ReactNode {
  const { t } = useTranslation('checkout');
  const { handover } = useOrderTexts();
  const { register } = useFormContext<CheckoutForm>();
  const method = useWatch<CheckoutForm>({ name: 'deliveryMethod' });
  return (
    <Panel title={t('delivery.title')}>
      <Fields label={t('delivery.title')}>
        <Choice
          value="pickup"
          icon="store"
          label={handover.pickup}
          hint={useSettings().shop.address}
          {...register('deliveryMethod')}
        />
        <Choice
          value="delivery"
          icon="truck"
          label={handover.delivery}
          hint={useDeliveryRule()}
          {...register('deliveryMethod')}
        />
      </Fields>
      {method === 'delivery' && <AddressFields kind="shipping" label={t('delivery.address')} />}
    </Panel>
  );
}

function CompanyFields(): ReactNode {
  const { t } = useTranslation('checkout');
  const field = useField();
  return (
    <Fields>
      <TextField
        wide
        label={t('billing.companyName')}
        autoComplete="organization"
        maxLength={200}
        {...field('company.name', atLeast(2, 'companyName'))}
      />
      <TextField
        label={t('billing.cui')}
        maxLength={20}
        {...field('company.cui', { accepts: isCui, otherwise: 'cui' })}
      />
      <TextField label={t('billing.registerNumber')} maxLength={30} {...field('company.registerNumber')} />
    </Fields>
  );
}

export function BillingSection(): ReactNode {
  const { t } = useTranslation('checkout');
  const { register, control } = useFormContext<CheckoutForm>();
  const [deliveryMethod, billToShipping, asCompany] = useWatch({
    control,
    name: ['deliveryMethod', 'billToShipping', 'asCompany'],
  });
  return (
    <Panel title={t('billing.title')}>
      {deliveryMethod === 'delivery' && (
        <Checkbox label={t('billing.same')} {...register('billToShipping')} />
      )}
      {needsBillingAddress({ deliveryMethod, billToShipping }) && (
        <AddressFields kind="billing" label={t('billing.address')} />
      )}
      <Checkbox label={t('billing.asCompany')} {...register('asCompany')} />
      {asCompany && <CompanyFields />}
    </Panel>
  );
}

export function PaymentSection({ aboveCashCeiling }: { aboveCashCeiling: boolean }): ReactNode {
  const { t } = useTranslation('checkout');
  const { method, cash } = useOrderTexts();
  const { bank } = useSettings();
  const field = useField();
  const { register, control } = useFormContext<CheckoutForm>();
  const deliveryMethod = useWatch({ control, name: 'deliveryMethod' });
  const cashHints = {
    delivery: t(aboveCashCeiling ? 'payment.aboveCeiling' : 'payment.courier'),
    pickup: t(aboveCashCeiling ? 'payment.counterByCard' : 'payment.counter'),
  };
  return (
    <Panel title={t('payment.title')}>
      <Fields label={t('payment.title')}>
        {bank.iban && (
          <Choice
            value="banktransfer"
            icon="bank"
            label={method.banktransfer}
            hint={t('payment.transfer')}
            {...register('paymentMethod')}
          />
        )}
        <Choice
          value="cash"
          icon="cash"
          label={cash[deliveryMethod]}
          hint={cashHints[deliveryMethod]}
          {...register('paymentMethod')}
        />
      </Fields>
      <TextArea label={t('payment.notes')} rows={2} maxLength={2000} {...field('notes')} />
    </Panel>
  );
}
