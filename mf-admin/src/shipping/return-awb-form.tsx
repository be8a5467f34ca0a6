import { COURIERS } from '@rigshop/contracts/couriers';
import type { CourierDesk } from '@rigshop/contracts/orders';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Checkbox, Fields, SelectField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { randomKey } from '@rigshop/ui/random-key';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import { AddressFields, fromFormAddress, toFormAddress } from '../orders/address-fields';
import type { CorrectionProps } from '../orders/correction';
import { BoxFields, boxOf, ONE_BOX } from './awb-fields';
import { courierOptions } from './use-couriers';
import { useRefusal } from './use-refusal';

interface ReturnAwbProps extends CorrectionProps {
  purpose: 'return' | 'send_back';
  couriers: [CourierDesk, ...CourierDesk[]];
}

export function ReturnAwbForm({
  work: { order, addresses },
  purpose,
  couriers,
  onDone,
}: ReturnAwbProps): ReactNode {
  const { t } = useTranslation('admin');
  const refusalOf = useRefusal();
  const [idempotencyKey] = useState(randomKey);
  const known = toFormAddress(addresses.customer);
  const make = useChangeForm(
    { ...ONE_BOX, courier: couriers[0].courier, viaLocker: false, address: known },
    ({ courier, viaLocker, address, ...box }) =>
      api('POST /admin/orders/:orderId/return-awbs', {
        params: { orderId: order.id },
        body: {
          ...boxOf(box),
          purpose,
          courier,
          address: fromFormAddress(address),
          viaLocker: viaLocker && COURIERS[courier].hasLockerCodes,
        },
        idempotencyKey,
      }),
    t(order.email ? 'shipping.return.mailed' : 'shipping.return.made'),
    onDone,
  );
  const { register, control } = make.form;
  const { locker, hasLockerCodes, needsPickupOrder } = COURIERS[useWatch({ control, name: 'courier' })];
  return (
    <ChangeForm change={make} submit={t('shipping.makeAwb')} meanings={refusalOf(make.error)}>
      <Hint>{t(`shipping.return.${purpose}Text`)}</Hint>
      <Fields>
        <SelectField
          wide
          label={t('step.courier')}
          options={courierOptions(couriers)}
          {...register('courier')}
        />
        {purpose === 'return' && hasLockerCodes && (
          <Checkbox
            label={t('shipping.return.viaLocker', { name: locker.name })}
            {...register('viaLocker')}
          />
        )}
      </Fields>
      <AddressFields name="address" />
      <Fields>
        <BoxFields />
      </Fields>
      {purpose === 'return' && needsPickupOrder && <Hint>{t('shipping.return.noPickup')}</Hint>}
    </ChangeForm>
  );
}
