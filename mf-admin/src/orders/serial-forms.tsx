import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Checkbox, TextArea } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { useChange } from '@rigshop/ui/use-change';
import { useState, type ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import { EditForm } from '../forms/edit-form';
import styles from '../forms/forms.module.css';
import { useEdit } from '../forms/use-edit';
import type { OrderWork } from './order-work';
import { serialsEdit, serialsProblem } from './serials';
import type { CorrectionProps } from './correction';

/** A job's parts have a call of their own, which technicians may make. */
export function serialsRoute({
  kind,
}: OrderWork['order']): 'POST /admin/service-orders/:orderId/serials' | 'PATCH /admin/orders/:orderId' {
  return kind === 'service' ? 'POST /admin/service-orders/:orderId/serials' : 'PATCH /admin/orders/:orderId';
}

/** The buyer has kept some of its units, so which came back is for staff to say. */
export function isPartlyBack({ serials, unitsBack, quantity }: OrderWork['items'][number]): boolean {
  return serials.length > 0 && unitsBack > 0 && unitsBack < quantity;
}

export function SerialsForm({ work: { order, items }, onDone }: CorrectionProps): ReactNode {
  const { t } = useTranslation('admin');
  const products = items.filter(({ type }) => type === 'product');
  const editing = useEdit({
    done: t('order.updated'),
    onDone,
    stored: products,
    toValues: (lines) => ({ typed: lines.map(({ serials }) => serials.join('\n')) }),
    toCall: (opened, { typed }) =>
      api(serialsRoute(order), { params: { orderId: order.id }, body: serialsEdit(opened, typed) }),
  });
  const { field } = editing;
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

export function ReturnedSerialsForm({ work: { order, items }, onDone }: CorrectionProps): ReactNode {
  const { t } = useTranslation('admin');
  const lines = items.filter(isPartlyBack);
  const [ticked, setTicked] = useState(lines.flatMap(({ returnedSerials }) => returnedSerials));
  const returnedSerials = lines.map(({ line, serials }) => ({
    line,
    serials: serials.filter((serial) => ticked.includes(serial)),
  }));
  const save = useChange(
    () => api('PATCH /admin/orders/:orderId', { params: { orderId: order.id }, body: { returnedSerials } }),
    t('order.updated'),
    onDone,
  );
  return (
    <ChangeForm change={save} submit={t('save')} meanings={{ quantity_exceeded: t('serials.tooManyBack') }}>
      {lines.map(({ line, name, serials, unitsBack }) => (
        <fieldset key={line} className={styles.group}>
          <legend>{t('serials.cameBack', { name, units: unitsBack })}</legend>
          {serials.map((serial) => (
            <Checkbox
              key={serial}
              label={serial}
              checked={ticked.includes(serial)}
              onChange={({ target }) =>
                setTicked(target.checked ? [...ticked, serial] : ticked.filter((each) => each !== serial))
              }
            />
          ))}
        </fieldset>
      ))}
    </ChangeForm>
  );
}
