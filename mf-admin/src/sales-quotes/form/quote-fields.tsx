import { isRealName } from '@rigshop/contracts/names';
import { VALIDITY_DAYS } from '@rigshop/contracts/sales-quote-rules';
import { addDays, dayOf } from '@rigshop/romania/calendar';
import { formatDate } from '@rigshop/romania/dates';
import { useLanguage } from '@rigshop/shell-api';
import { Checkbox, Choice, Fields, TextArea, TextField } from '@rigshop/ui/fields';
import { isEmail } from '@rigshop/ui/is-email';
import { Panel } from '@rigshop/ui/layout';
import { useOrderText } from '@rigshop/ui/order-texts';
import { useSalesQuoteText } from '@rigshop/ui/sales-quote';
import { useState, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { CustomerFill } from '../../customers/customer-finder';
import { isAmount, isFilled, isPhone, isWritten, useFields } from '../../forms/use-fields';
import { AddressFields } from '../../orders/address-fields';
import { CompanyFields } from '../../orders/company-fields';
import { ContactFields } from '../../orders/contact-fields';
import { useText } from '../texts';
import type { Typed } from './quote-values';

export function BuyerPanels(): ReactNode {
  const [t, orderText] = [useText(), useOrderText()];
  return (
    <>
      <Panel title={t('company')}>
        <CustomerFill withShipping />
        <CompanyFields />
        <AddressFields name="billingAddress" label={orderText('billingAddress')} />
      </Panel>
      <Panel title={t('contact')}>
        <Fields>
          <ContactFields<Typed>
            checks={{
              fullName: (typed) => isRealName(typed) && isWritten(typed),
              phone: isPhone,
              email: (typed, all) => (isFilled(typed) ? isEmail(typed.trim()) : !all.send || t('needsEmail')),
            }}
          />
        </Fields>
      </Panel>
    </>
  );
}

export function TermsPanel(): ReactNode {
  const [t, quoteText, orderText, language] = [useText(), useSalesQuoteText(), useOrderText(), useLanguage()];
  const form = useFormContext<Typed>();
  const { register, control } = form;
  const { field, amount } = useFields(form);
  const [deliveryMethod, hasAddress] = useWatch({ control, name: ['deliveryMethod', 'hasAddress'] });
  const isDelivered = deliveryMethod === 'delivery';
  const [today] = useState(() => dayOf(new Date()));
  const latest = addDays(today, VALIDITY_DAYS.most);
  return (
    <Panel title={t('terms')}>
      <Fields label={orderText('delivery')}>
        {(['pickup', 'delivery'] as const).map((method) => (
          <Choice
            key={method}
            label={orderText(`handover.${method}`)}
            hint={t(method)}
            icon={method === 'pickup' ? 'store' : 'truck'}
            value={method}
            {...register('deliveryMethod')}
          />
        ))}
      </Fields>
      {isDelivered && <Checkbox label={t('hasAddress')} {...register('hasAddress')} />}
      {isDelivered && hasAddress && (
        <AddressFields name="shippingAddress" label={orderText('shippingAddress')} />
      )}
      <Fields>
        <TextField
          type="date"
          label={quoteText('validUntil')}
          min={today}
          max={latest}
          {...field(
            'validUntil',
            (day) => day >= today && day <= latest,
            t('badDay', { day: formatDate(latest, language) }),
          )}
        />
        {isDelivered && (
          <TextField
            label={t('fee')}
            placeholder={t('usualFee')}
            {...amount('deliveryFee', (fee) => !isFilled(fee) || isAmount(fee))}
          />
        )}
        <TextArea wide label={t('note')} maxLength={1000} {...register('note')} />
      </Fields>
    </Panel>
  );
}
