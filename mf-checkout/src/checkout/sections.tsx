import type { PaymentMethod, Quote } from '@rigshop/contracts/orders';
import type { Charge } from '@rigshop/contracts/payments';
import { lei } from '@rigshop/money';
import { useSettings, useTranslation } from '@rigshop/shell-api';
import { useWeightSteps } from '@rigshop/ui/delivery-fees';
import { useDeliveryRule, useDeliveryTimes } from '@rigshop/ui/delivery-rule';
import { Notice } from '@rigshop/ui/feedback';
import { Checkbox, Choice, Fields, TextArea } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { LockerField, useLockerProblemText } from '@rigshop/ui/locker-field';
import { useOrderText } from '@rigshop/ui/order-texts';
import type { ComponentProps, ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { AddressFields } from '../forms/address-fields';
import { CompanyFields } from '../forms/company-fields';
import { useField } from '../forms/use-field';
import { MethodChoices } from '../payment/method-choices';
import { mayBillToShipping, needsBillingAddress, type CheckoutForm } from './checkout-form';

function ExpressChoice(): ReactNode {
  const t = useOrderText();
  const { register } = useFormContext<CheckoutForm>();
  const { expressFee } = useSettings().delivery;
  const time = useDeliveryTimes().at(-1)?.[1];
  if (expressFee === null) return null;
  return (
    <Checkbox label={`${t('handover.express')}: +${lei(expressFee)}, ${time}`} {...register('express')} />
  );
}

/** Absent where no courier has lockers. A choice that has become impossible stays, so that its buyer sees why. */
function LockerChoice({
  offer,
  isChosen,
}: {
  offer: Quote['lockers'] | undefined;
  isChosen: boolean;
}): ReactNode {
  const { t } = useTranslation('checkout');
  const [orderText, problemText] = [useOrderText(), useLockerProblemText()];
  const { register } = useFormContext<CheckoutForm>();
  const { fee, lockerFee } = useSettings().delivery;
  const rule = useDeliveryRule({ fee: lockerFee ?? fee, expressFee: null });
  if (!isChosen && (!offer || offer.problem === 'no_lockers')) return null;
  return (
    <Choice
      value="locker"
      icon="box"
      label={orderText('handover.locker')}
      hint={offer?.problem ? problemText(offer.problem) : `${t('delivery.locker')} ${rule}`}
      {...register('deliveryMethod')}
      disabled={!isChosen && !!offer?.problem}
    />
  );
}

export function DeliverySection(quoted: ComponentProps<typeof LockerField>): ReactNode {
  const { t } = useTranslation('checkout');
  const orderText = useOrderText();
  const { register } = useFormContext<CheckoutForm>();
  const method = useWatch<CheckoutForm>({ name: 'deliveryMethod' });
  const steps = useWeightSteps();
  return (
    <Panel title={t('delivery.title')}>
      <Fields label={t('delivery.title')}>
        <Choice
          value="pickup"
          icon="store"
          label={orderText('handover.pickup')}
          hint={useSettings().shop.address}
          {...register('deliveryMethod')}
        />
        <Choice
          value="delivery"
          icon="truck"
          label={orderText('handover.delivery')}
          hint={useDeliveryRule()}
          {...register('deliveryMethod')}
        />
        <LockerChoice offer={quoted.quote?.lockers} isChosen={method === 'locker'} />
      </Fields>
      {method !== 'pickup' && steps.length > 0 && <Hint>{steps.join(' ')}</Hint>}
      {method === 'locker' && <LockerField {...quoted} />}
      {method === 'delivery' && <ExpressChoice />}
      {method === 'delivery' && <AddressFields kind="shipping" label={t('delivery.address')} />}
    </Panel>
  );
}

export function BillingSection(): ReactNode {
  const { t } = useTranslation('checkout');
  const { register, control, setValue } = useFormContext<CheckoutForm>();
  const [deliveryMethod, billToShipping, asCompany, billing] = useWatch({
    control,
    name: ['deliveryMethod', 'billToShipping', 'asCompany', 'billing'],
  });
  const choices = { deliveryMethod, billToShipping, asCompany, billing };
  return (
    <Panel title={t('billing.title')}>
      <CompanyFields onAddressFilled={() => setValue('billToShipping', false)} />
      {mayBillToShipping(choices) && <Checkbox label={t('billing.same')} {...register('billToShipping')} />}
      {needsBillingAddress(choices) && <AddressFields kind="billing" label={t('billing.address')} />}
    </Panel>
  );
}

interface PaymentProps {
  offered: PaymentMethod[];
  chosen: PaymentMethod;
  quote: Quote | undefined;
  inEuro: Charge | undefined;
}

export function PaymentSection({ offered, chosen, quote, inEuro }: PaymentProps): ReactNode {
  const { t } = useTranslation('checkout');
  const field = useField<CheckoutForm>();
  const { control, setValue } = useFormContext<CheckoutForm>();
  const deliveryMethod = useWatch({ control, name: 'deliveryMethod' });
  return (
    <Panel title={t('payment.title')}>
      {quote?.total === 0 ? (
        <Notice tone="success">{t('payment.nothingToPay')}</Notice>
      ) : (
        <MethodChoices
          {...{ offered, chosen, deliveryMethod, inEuro }}
          aboveCashCeiling={quote?.aboveCashCeiling ?? false}
          lockerTakesRamburs={quote?.lockers?.chosen?.takesRamburs}
          onChoose={(method) => setValue('paymentMethod', method)}
        />
      )}
      <TextArea label={t('payment.notes')} rows={2} maxLength={2000} {...field('notes')} />
    </Panel>
  );
}
