import { isRealName } from '@rigshop/contracts/names';
import type { PaymentMethod, Quote } from '@rigshop/contracts/orders';
import { mobileIn } from '@rigshop/romania/phones';
import { useTranslation } from '@rigshop/shell-api';
import { Checkbox, Choice, Fields, SelectField, TextArea, TextField } from '@rigshop/ui/fields';
import { LockerField, useLockerProblemText } from '@rigshop/ui/locker-field';
import { paymentMethodName, useOrderText } from '@rigshop/ui/order-texts';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { isFilled, isPhone, isWritten } from '../../forms/use-fields';
import { AddressFields } from '../address-fields';
import { PayerFields } from '../company-fields';
import { ContactFields } from '../contact-fields';
import { mayBeNameless, type Typed } from './order-values';

const METHODS: PaymentMethod[] = ['cash', 'banktransfer', 'paypal'];

export function CustomerFields(): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <Fields>
      <ContactFields<Typed>
        checks={{
          fullName: (typed, all) => (isRealName(typed) ? isWritten(typed) : mayBeNameless(all)),
          phone: (typed, all) =>
            all.deliveryMethod === 'locker'
              ? !!mobileIn(typed) || t('newOrder.needsMobile')
              : isPhone(typed) || (!isFilled(typed) && all.deliveryMethod === 'pickup'),
          email: (typed, all) =>
            isFilled(typed) ||
            (all.deliveryMethod === 'locker'
              ? t('newOrder.lockerNeedsEmail')
              : all.paymentMethod !== 'paypal' || t('newOrder.needsEmail')),
        }}
      />
    </Fields>
  );
}

export function HandoverFields({
  quote,
  isCurrent,
}: {
  quote: Quote | undefined;
  isCurrent: boolean;
}): ReactNode {
  const { t } = useTranslation('admin');
  const orderText = useOrderText();
  const { register, control } = useFormContext<Typed>();
  const [deliveryMethod, paidBy, hasBilling] = useWatch({
    control,
    name: ['deliveryMethod', 'paymentMethod', 'hasBilling'],
  });
  const problemText = useLockerProblemText();
  const problem = quote?.lockers?.problem;
  const toLocker = deliveryMethod === 'locker';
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
        {(toLocker || (quote && problem !== 'no_lockers')) && (
          <Choice
            label={orderText('handover.locker')}
            hint={problem ? problemText(problem) : t('newOrder.locker')}
            icon="box"
            value="locker"
            {...register('deliveryMethod')}
            disabled={!toLocker && !!problem}
          />
        )}
      </Fields>
      {toLocker && <LockerField {...{ quote, isCurrent }} isRamburs={paidBy === 'cash'} />}
      {deliveryMethod === 'delivery' && (
        <AddressFields name="shippingAddress" label={orderText('shippingAddress')} />
      )}
      <Checkbox label={t(`newOrder.billing.${deliveryMethod}`)} {...register('hasBilling')} />
      {hasBilling && <PayerFields />}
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
