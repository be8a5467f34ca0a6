import { useTranslation } from '@rigshop/shell-api';
import { Checkbox, Fields, TextArea, TextField } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { SlotPicker } from '@rigshop/ui/slot-picker';
import type { ReactNode } from 'react';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import { AddressFields } from '../forms/address-fields';
import { CompanyFields } from '../forms/company-fields';
import { useField, type Rule } from '../forms/use-field';
import {
  asksForPcPrice,
  CUSTOM_ASSEMBLY,
  pcPriceOf,
  TAKES_LICENSE_KEY,
  type BookingForm,
} from './booking-form';

const REQUIRED_PRICE: Rule = { accepts: (typed) => (pcPriceOf(typed) ?? 0) >= 1, otherwise: 'pcPrice' };
const OPTIONAL_PRICE: Rule = {
  accepts: (typed) => typed.trim() === '' || pcPriceOf(typed) !== undefined,
  otherwise: 'amount',
};

export function JobSection({ serviceId }: { serviceId: number }): ReactNode {
  const { t } = useTranslation('checkout');
  const field = useField<BookingForm>();
  const needsPrice = serviceId === CUSTOM_ASSEMBLY;
  return (
    <Panel title={t('booking.job')}>
      <Fields>
        {asksForPcPrice(serviceId) && (
          <TextField
            label={t(needsPrice ? 'booking.pcPrice' : 'booking.optionalPcPrice')}
            inputMode="decimal"
            maxLength={20}
            {...field('pcPrice', needsPrice ? REQUIRED_PRICE : OPTIONAL_PRICE)}
          />
        )}
        {serviceId === TAKES_LICENSE_KEY && (
          <TextField
            label={t('booking.licenseKey')}
            autoComplete="off"
            spellCheck={false}
            maxLength={200}
            {...field('licenseKey')}
          />
        )}
        <TextArea
          wide
          label={t('payment.notes')}
          placeholder={t('booking.notesExample')}
          rows={3}
          maxLength={2000}
          {...field('notes')}
        />
      </Fields>
      {serviceId === TAKES_LICENSE_KEY && <Hint>{t('booking.licenseKeyHint')}</Hint>}
    </Panel>
  );
}

export function SlotSection({ serviceId }: { serviceId: number }): ReactNode {
  const { t } = useTranslation('checkout');
  const { value, onChange } = useController<BookingForm, 'slot'>({ name: 'slot' }).field;
  return (
    <Panel title={t('booking.when')}>
      <SlotPicker serviceId={serviceId} value={value} onChange={onChange} />
    </Panel>
  );
}

export function InvoiceSection(): ReactNode {
  const { t } = useTranslation('checkout');
  const { register, control } = useFormContext<BookingForm>();
  const withBilling = useWatch({ control, name: 'withBilling' });
  return (
    <Panel title={t('billing.title')}>
      <Checkbox label={t('booking.withBilling')} {...register('withBilling')} />
      {withBilling && (
        <>
          <CompanyFields />
          <AddressFields kind="billing" label={t('billing.address')} />
        </>
      )}
    </Panel>
  );
}
