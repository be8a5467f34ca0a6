import { isVoid } from '@rigshop/contracts/standing';
import { Link, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { TextArea } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { OrderSummary } from '@rigshop/ui/order';
import { randomKey } from '@rigshop/ui/random-key';
import { pickedUnits, UnitPicker } from '@rigshop/ui/unit-picker';
import { useState, type ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import { EditForm } from '../forms/edit-form';
import { useChange } from '../forms/use-change';
import { useEdit } from '../forms/use-edit';
import { useFields } from '../forms/use-fields';
import { IfMay } from '../session/if-may';
import { buttonLook, type OrderWork } from './next-action';
import { serialsEdit, serialsProblem } from './serials';
import { useCorrection, type CorrectionProps } from './use-correction';

function SerialsForm({ work: { order, items }, onDone }: CorrectionProps): ReactNode {
  const { t } = useTranslation('admin');
  const products = items.filter(({ type }) => type === 'product');
  const editing = useEdit({
    ...useCorrection(order.id, onDone),
    stored: products,
    toValues: (lines) => ({ typed: lines.map(({ serials }) => serials.join('\n')) }),
    toEdit: (opened, { typed }) => serialsEdit(opened, typed),
  });
  const { field } = useFields(editing.form);
  const labels = Object.fromEntries(products.map(({ line, name }) => [`serials.${line}`, name]));
  return (
    <EditForm editing={editing} labels={labels}>
      <Hint>{t('serials.text')}</Hint>
      {products.map(({ line, name, quantity }, position) => (
        <TextArea
          key={line}
          label={`${quantity} × ${name}`}
          rows={Math.min(quantity, 5)}
          maxLength={62 * quantity}
          spellCheck={false}
          {...field(`typed.${position}`, (typed) => {
            const problem = serialsProblem(typed, quantity);
            return !problem || t(`serials.${problem}`);
          })}
        />
      ))}
    </EditForm>
  );
}

function RestockForm({ work: { order, items }, onDone }: CorrectionProps): ReactNode {
  const { t } = useTranslation('admin');
  const [idempotencyKey] = useState(randomKey);
  const [picked, setPicked] = useState<Record<number, number>>({});
  const lines = items
    .filter(({ restockable }) => restockable > 0)
    .map(({ line, name, restockable }) => ({
      line,
      name,
      most: restockable,
      quantity: Math.min(picked[line] ?? restockable, restockable),
    }));
  const restock = useChange(
    () =>
      api('POST /admin/orders/:orderId/restock', {
        params: { orderId: order.id },
        body: { lines: pickedUnits(lines) },
        idempotencyKey,
      }),
    t('restock.done'),
    onDone,
  );
  return (
    <ChangeForm
      change={restock}
      onSubmit={() => restock.mutate()}
      submit={t('restock.submit')}
      disabled={pickedUnits(lines).length === 0}
    >
      <Hint>{t('restock.text')}</Hint>
      <UnitPicker
        label={t('units')}
        lines={lines}
        onChange={(line, quantity) => setPicked({ ...picked, [line]: quantity })}
      />
    </ChangeForm>
  );
}

function LineNote({ item }: { item: OrderWork['items'][number] }): ReactNode {
  const { t } = useTranslation('admin');
  const { serials, refunded, refundOwed, restocked, serviceOrderId } = item;
  const notes = [
    serials.length > 0 && `S/N ${serials.join(', ')}`,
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
  return notes.length > 0 && <Hint>{notes.join(' · ')}</Hint>;
}

export function ProductsPanel({ work }: { work: OrderWork }): ReactNode {
  const { t } = useTranslation('admin');
  const { order, items, next } = work;
  const canRestock = items.some(({ restockable }) => restockable > 0);
  return (
    <Panel title={t('order.products')}>
      <OrderSummary
        lines={items.map((item) => ({ ...item, note: <LineNote item={item} /> }))}
        totals={order}
      />
      {(canRestock || !isVoid(order)) && (
        <IfMay call="PATCH /admin/orders/:orderId">
          <Actions>
            {canRestock && (
              <DialogButton look={buttonLook(next, 'restock')} label={t('restock.open')}>
                {(close) => <RestockForm work={work} onDone={close} />}
              </DialogButton>
            )}
            {!isVoid(order) && (
              <DialogButton label={t('serials.open')}>
                {(close) => <SerialsForm work={work} onDone={close} />}
              </DialogButton>
            )}
          </Actions>
        </IfMay>
      )}
    </Panel>
  );
}
