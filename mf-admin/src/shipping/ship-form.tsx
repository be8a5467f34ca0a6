import { COURIERS } from '@rigshop/contracts/couriers';
import type { AdminOrder, LineQuantity, LineSerials, MadeShipment, Packing } from '@rigshop/contracts/orders';
import { unitsIn } from '@rigshop/contracts/order-rules';
import { lei, sum } from '@rigshop/money';
import { useSettings, useTranslation } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { Notice } from '@rigshop/ui/feedback';
import { Fields, SelectField, TextField } from '@rigshop/ui/fields';
import { Facts, Hint } from '@rigshop/ui/layout';
import { randomKey } from '@rigshop/ui/random-key';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import { parcelOf } from '../orders/parcel-form';
import { BoxFields, boxOf, ONE_BOX, OptionFields, useUsualOptions } from './awb-fields';
import { useRefusal } from './use-refusal';

interface ShipProps {
  order: AdminOrder;
  packing: Packing;
  /** Without them, all that is left. */
  contents?: { lines: LineQuantity[]; serials: LineSerials };
  /** Null for a parcel with a typed tracking number. */
  onDone: (made: MadeShipment | null) => void;
}

/** Ships with an AWB from a connected courier, or with any other courier's number. */
export function ShipForm({ order, packing, contents, onDone }: ShipProps): ReactNode {
  const { t } = useTranslation('admin');
  const refusalOf = useRefusal();
  const [idempotencyKey] = useState(randomKey);
  const listed = useSettings().delivery.couriers;
  const start = { ...ONE_BOX, ...useUsualOptions(), courierName: '', trackingNumber: '' };
  const params = { orderId: order.id };
  const connected = (name: string): Packing['couriers'][number] | undefined =>
    packing.couriers.find(({ courier }) => courier === name);

  const ship = useChangeForm(
    { ...start, courier: String(packing.couriers[0]?.courier ?? '') },
    ({
      courier: name,
      courierName,
      trackingNumber,
      insure,
      openOnDelivery,
      ...box
    }): Call<MadeShipment | object> => {
      const goods = { ...contents, was: parcelOf(order) };
      const courier = connected(name)?.courier;
      if (!courier) {
        const body = { ...goods, state: 'shipped', courier: courierName, trackingNumber } as const;
        return api('POST /admin/orders/:orderId/fulfilment', { params, body });
      }
      const body = { ...goods, ...boxOf(box), courier, insure, openOnDelivery };
      return api('POST /admin/orders/:orderId/shipments', { params, body, idempotencyKey });
    },
    undefined,
    (reply) => onDone('awb' in reply ? reply : null),
  );
  const { register, control } = ship.form;
  const chosen = connected(useWatch({ control, name: 'courier' }));
  const leaving = contents?.lines ?? packing.lines;
  const inBox = packing.lines.filter(({ line }) => unitsIn(leaving, line) > 0);
  const isPart = packing.lines.some(({ line, quantity }) => unitsIn(leaving, line) < quantity);
  const submit = t(
    `shipping.submit.${chosen ? 'awb' : 'typed'}.${isPart && inBox.length > 0 ? 'part' : 'all'}`,
  );

  return (
    <ChangeForm
      change={ship}
      submit={ship.isPending && chosen ? t('shipping.asking') : submit}
      look={isPart ? 'secondary' : 'primary'}
      disabled={inBox.length === 0}
      meanings={refusalOf(ship.error)}
    >
      {packing.couriers.length > 0 && (
        <SelectField
          label={t('step.courier')}
          options={[
            ...packing.couriers.map(({ courier }): [string, string] => [courier, COURIERS[courier].name]),
            ['', t('shipping.typedCourier')],
          ]}
          {...register('courier')}
        />
      )}
      {chosen?.knowsTown === false && <Notice tone="warning">{t('shipping.unknownTown')}</Notice>}
      {chosen ? (
        <Fields>
          <BoxFields
            grams={sum(inBox.map(({ line, grams }) => grams * unitsIn(leaving, line)))}
            isOneBox={!!order.locker}
          />
          <OptionFields toLocker={!!order.locker} />
        </Fields>
      ) : (
        <Fields>
          <TextField
            label={t('step.courierName')}
            maxLength={60}
            list="couriers"
            {...register('courierName')}
          />
          <TextField
            label={t('step.trackingNumber')}
            maxLength={60}
            autoComplete="off"
            {...register('trackingNumber')}
          />
          <datalist id="couriers">
            {listed.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </datalist>
        </Fields>
      )}
      {chosen && inBox.some(({ isWeightGuessed }) => isWeightGuessed) && (
        <Hint>{t('shipping.weightGuessed')}</Hint>
      )}
      {packing.ramburs > 0 && <Facts rows={[[t('shipping.ramburs'), lei(packing.ramburs)]]} />}
      {isPart && inBox.length > 0 && (
        <Notice tone="warning">
          {t(packing.ramburs > 0 ? 'shipping.partWithRamburs' : 'shipping.part')}
        </Notice>
      )}
    </ChangeForm>
  );
}
