import { lei } from '@rigshop/money';
import type { AdminOrder } from '@rigshop/contracts/orders';
import { useSettings } from '@rigshop/shell-api';
import { Checkbox, Choice, Fields, TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { LockerPicker } from '@rigshop/ui/locker-picker';
import { useOrderText } from '@rigshop/ui/order-texts';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import forms from '../../forms/forms.module.css';
import { IconButton } from '../../forms/icon-button';
import { isAmount, isFilled, useFields } from '../../forms/use-fields';
import { useCouriers } from '../../shipping/use-couriers';
import { AddressFields } from '../address-fields';
import styles from '../lines/lines.module.css';
import { useLinesText } from '../lines/texts';
import { MAX_UNITS } from '../lines/typed-lines';
import type { Item, TypedEdit } from './edit-values';
import { useEditText } from './texts';

const ICONS = { pickup: 'store', delivery: 'truck', locker: 'box' } as const;

function KeptLine({ item, position }: { item: Item; position: number }): ReactNode {
  const [t, linesText] = [useEditText(), useLinesText()];
  const form = useFormContext<TypedEdit>();
  const { whole, amount } = useFields(form, 'onLeaving');
  const path = `kept.${position}.quantity` as const;
  const isGone = useWatch({ control: form.control, name: path }).trim() === '0';
  return (
    <fieldset className={styles.line} aria-label={item.name}>
      <div className={styles.product}>
        {isGone ? <del>{item.name}</del> : item.name}
        <Hint>
          {item.quantity} × {lei(item.price)}
          {item.removable === 0 && ` · ${t(item.type === 'service' ? 'booked' : 'refunded')}`}
        </Hint>
      </div>
      {item.removable > 0 && (
        <>
          <TextField label={linesText('units')} {...whole(path, 0, MAX_UNITS)} />
          <TextField label={linesText('price')} {...amount(`kept.${position}.price`)} />
          <IconButton
            does="remove"
            label={linesText('remove', { name: item.name })}
            onClick={() => form.setValue(path, '0', { shouldDirty: true, shouldValidate: true })}
          />
        </>
      )}
    </fieldset>
  );
}

export function KeptLines({ items }: { items: Item[] }): ReactNode {
  const t = useEditText();
  return (
    <fieldset className={`${forms.group} ${styles.lines}`}>
      <legend>{t('kept')}</legend>
      {items.map((item, position) => (
        <KeptLine key={item.line} item={item} position={position} />
      ))}
    </fieldset>
  );
}

export function DeliveryFields({ order }: { order: AdminOrder }): ReactNode {
  const [t, orderText] = [useEditText(), useOrderText()];
  const form = useFormContext<TypedEdit>();
  const { register, control, setValue } = form;
  const { amount } = useFields(form, 'onLeaving');
  const [method, locker] = useWatch({ control, name: ['deliveryMethod', 'locker'] });
  const hasLockers = useCouriers().length > 0 || order.locker !== null;
  const hasExpress = useSettings().delivery.expressFee !== null || order.express;
  return (
    <>
      <Fields label={orderText('delivery')}>
        {(['pickup', 'delivery', 'locker'] as const).map(
          (each) =>
            (each !== 'locker' || hasLockers) && (
              <Choice
                key={each}
                label={orderText(`handover.${each}`)}
                hint={each === order.deliveryMethod ? (order.locker?.name ?? t('asNow')) : ''}
                icon={ICONS[each]}
                value={each}
                {...register('deliveryMethod')}
              />
            ),
        )}
      </Fields>
      {method === 'delivery' && (
        <AddressFields name="shippingAddress" label={orderText('shippingAddress')} mayStay />
      )}
      {method === 'delivery' && hasExpress && (
        <Checkbox label={orderText('handover.express')} {...register('express')} />
      )}
      {method === 'locker' && (
        <LockerPicker chosen={locker} onChoose={(chosen) => setValue('locker', chosen)} />
      )}
      {method !== 'pickup' && (
        <Fields>
          <TextField
            label={t('fee')}
            placeholder={t('feeByRule')}
            {...amount('deliveryFee', (typed) => !isFilled(typed) || isAmount(typed))}
          />
        </Fields>
      )}
    </>
  );
}
