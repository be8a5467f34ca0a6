import { nameWithSerials } from '@rigshop/contracts/names';
import { hasLeft, isVoid } from '@rigshop/contracts/order-rules';
import { lei } from '@rigshop/money';
import { Link, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Notice } from '@rigshop/ui/feedback';
import { Checkbox } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { OrderSummary } from '@rigshop/ui/order';
import { randomKey } from '@rigshop/ui/random-key';
import { pickedUnits, UnitPicker } from '@rigshop/ui/unit-picker';
import { useChange } from '@rigshop/ui/use-change';
import { useState, type ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import styles from '../forms/forms.module.css';
import { useMay } from '../session/use-session';
import { buttonLook, type OrderWork } from './order-work';
import { isPartlyBack, ReturnedSerialsForm, SerialsForm, serialsRoute } from './serial-forms';
import type { CorrectionProps } from './correction';

function RestockForm({ work: { order, items }, onDone }: CorrectionProps): ReactNode {
  const { t } = useTranslation('admin');
  const [idempotencyKey] = useState(randomKey);
  const [picked, setPicked] = useState<Record<number, number>>({});
  const [kept, setKept] = useState<string[]>([]);
  // Where each unit that came back is known, staff tick them instead of counting them.
  const numbered = items.filter(
    ({ restockable, restockableSerials }) => restockable > 1 && restockableSerials.length === restockable,
  );
  const serials = numbered.map(({ line, restockableSerials }) => ({
    line,
    serials: restockableSerials.filter((serial) => !kept.includes(serial)),
  }));
  const lines = items
    .filter((item) => item.restockable > 0 && !numbered.includes(item))
    .map(({ line, name, restockable }) => ({
      line,
      name,
      most: restockable,
      quantity: Math.min(picked[line] ?? restockable, restockable),
    }));
  const units = [
    ...pickedUnits(lines),
    ...serials.map((each) => ({ line: each.line, quantity: each.serials.length })),
  ].filter(({ quantity }) => quantity > 0);
  const restock = useChange(
    () =>
      api('POST /admin/orders/:orderId/restock', {
        params: { orderId: order.id },
        body: { lines: units, serials },
        idempotencyKey,
      }),
    t('restock.done'),
    onDone,
  );
  return (
    <ChangeForm change={restock} submit={t('restock.submit')} disabled={units.length === 0}>
      <Hint>{t('restock.text')}</Hint>
      {numbered.map(({ line, name, restockableSerials }) => (
        <fieldset key={line} className={styles.group}>
          <legend>{name}</legend>
          {restockableSerials.map((serial) => (
            <Checkbox
              key={serial}
              label={serial}
              checked={!kept.includes(serial)}
              onChange={({ target }) =>
                setKept(target.checked ? kept.filter((each) => each !== serial) : [...kept, serial])
              }
            />
          ))}
        </fieldset>
      ))}
      {lines.length > 0 && (
        <UnitPicker
          label={t('units')}
          lines={lines}
          onChange={(line, quantity) => setPicked({ ...picked, [line]: quantity })}
        />
      )}
    </ChangeForm>
  );
}

function LineNote({ item, isSplit }: { item: OrderWork['items'][number]; isSplit: boolean }): ReactNode {
  const { t } = useTranslation('admin');
  const { serials, returnedSerials, supplied, refunded, refundOwed, restocked, serviceOrderId } = item;
  const notes = [
    item.listPrice !== null && t('order.listPrice', { price: lei(item.listPrice) }),
    serials.length > 0 && `S/N ${serials.join(', ')}`,
    ...supplied.map(({ name, serial, isPart }) =>
      t(isPart ? 'order.fitted' : 'order.replacedBy', {
        name: nameWithSerials(name, serial ? [serial] : []),
      }),
    ),
    returnedSerials.length > 0 && t('order.returnedSerials', { serials: returnedSerials.join(', ') }),
    isSplit && item.unsent > item.awaited && t('order.unsentUnits', { units: item.unsent - item.awaited }),
    item.awaited > 0 && t('order.awaitedUnits', { units: item.awaited }),
    refunded > 0 && t('order.refundedUnits', { units: refunded }),
    refundOwed > 0 && t('order.refundOwedUnits', { units: refundOwed }),
    restocked > 0 && t('order.restockedUnits', { units: restocked }),
  ].filter(Boolean);
  if (serviceOrderId) {
    return (
      <Hint>
        <Link to={`/admin/orders/${serviceOrderId}`}>{t('order.title.service', { id: serviceOrderId })}</Link>
      </Hint>
    );
  }
  return notes.map((note, at) => <Hint key={at}>{note}</Hint>);
}

export function ProductsPanel({ work }: { work: OrderWork }): ReactNode {
  const { t } = useTranslation('admin');
  const { order, items, next, account } = work;
  const may = useMay();
  const mayCorrect = may('PATCH /admin/orders/:orderId');
  const isUnclear = !isVoid(order) && items.some(({ needsReturnedSerials }) => needsReturnedSerials);
  const can = {
    edit: may('POST /admin/orders/:orderId/edits') && order.editable,
    exchange:
      may('POST /admin/payments/:orderId/refunds') &&
      order.kind === 'product' &&
      hasLeft(order) &&
      !!account?.refundable.some(({ line }) => line !== 'delivery'),
    restock: mayCorrect && items.some(({ restockable }) => restockable > 0),
    nameReturned: mayCorrect && !isVoid(order) && items.some(isPartlyBack),
    number: may(serialsRoute(order)) && !isVoid(order),
  };
  return (
    <Panel title={t('order.products')}>
      <OrderSummary
        lines={items.map((item) => ({
          ...item,
          note: <LineNote item={item} isSplit={order.partlyShipped} />,
        }))}
        totals={order}
      />
      {isUnclear && <Notice tone="warning">{t('serials.unclear')}</Notice>}
      {Object.values(can).includes(true) && (
        <Actions>
          {can.edit && (
            <ButtonLink look="secondary" to={`/admin/orders/${order.id}/edit`}>
              {t('order.edit')}
            </ButtonLink>
          )}
          {can.exchange && (
            <ButtonLink look="secondary" to={`/admin/orders/${order.id}/exchange`}>
              {t('order.exchange')}
            </ButtonLink>
          )}
          {can.restock && (
            <DialogButton
              look={isUnclear ? 'secondary' : buttonLook(next, 'restock')}
              label={t('restock.open')}
            >
              {(close) => <RestockForm work={work} onDone={close} />}
            </DialogButton>
          )}
          {can.nameReturned && (
            <DialogButton
              look={isUnclear ? buttonLook(next, 'restock') : 'secondary'}
              label={t('serials.returned')}
            >
              {(close) => <ReturnedSerialsForm work={work} onDone={close} />}
            </DialogButton>
          )}
          {can.number && (
            <DialogButton label={t('serials.open')}>
              {(close) => <SerialsForm work={work} onDone={close} />}
            </DialogButton>
          )}
        </Actions>
      )}
    </Panel>
  );
}
