import type { AdminOrder } from '@rigshop/contracts/orders';
import { useSettings, useTranslation } from '@rigshop/shell-api';
import { SelectField, TextField } from '@rigshop/ui/fields';
import type { ReactNode } from 'react';
import { useForm, useWatch, type UseFormReturn } from 'react-hook-form';

interface Parcel {
  /** One of the settings' couriers, or empty for another. */
  courier: string;
  otherCourier: string;
  trackingNumber: string;
}

/** Sent as `was`, so that a colleague's parcel is kept, and a unit that they have just refunded does not leave. */
export function parcelOf({
  courier,
  trackingNumber,
  unitsOffSale,
  shipmentCount,
  editCount,
}: AdminOrder): Record<string, unknown> {
  return { courier, trackingNumber, unitsOffSale, shipmentCount, editCount };
}

export function useParcelForm(): UseFormReturn<Parcel> {
  const { couriers } = useSettings().delivery;
  return useForm<Parcel>({
    defaultValues: { courier: couriers[0]?.name ?? '', otherCourier: '', trackingNumber: '' },
  });
}

export function typedParcel({ getValues }: UseFormReturn<Parcel>): Omit<Parcel, 'otherCourier'> {
  const { courier, otherCourier, trackingNumber } = getValues();
  return { courier: courier || otherCourier, trackingNumber };
}

export function CourierFields({ form: { register, control } }: { form: UseFormReturn<Parcel> }): ReactNode {
  const { t } = useTranslation('admin');
  const { couriers } = useSettings().delivery;
  const isOther = useWatch({ control, name: 'courier' }) === '';
  return (
    <>
      <SelectField label={t('step.courier')} {...register('courier')}>
        {couriers.map(({ name }) => (
          <option key={name}>{name}</option>
        ))}
        <option value="">{t('step.otherCourier')}</option>
      </SelectField>
      {isOther && <TextField label={t('step.courierName')} maxLength={60} {...register('otherCourier')} />}
    </>
  );
}
