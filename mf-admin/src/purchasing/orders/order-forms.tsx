import type { PurchaseOrder } from '@rigshop/contracts/catalog';
import { api } from '@rigshop/shell-api/client';
import { DialogButton } from '@rigshop/ui/dialog';
import { Checkbox, TextField } from '@rigshop/ui/fields';
import { Hint, Prose } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { ChangeForm } from '../../forms/change-form';
import { useChangeForm } from '../../forms/use-change-form';
import { useText } from './texts';

interface FormProps {
  order: PurchaseOrder;
  onDone: () => void;
}

function RescheduleForm({ order: { id, expectedOn }, onDone }: FormProps): ReactNode {
  const t = useText();
  const change = useChangeForm(
    { expectedOn },
    (body) => api('PATCH /admin/purchase-orders/:id', { params: { id }, body }),
    t('saved'),
    onDone,
  );
  return (
    <ChangeForm change={change} submit={t('save')}>
      <TextField
        type="date"
        label={t('expected')}
        {...change.field('expectedOn', (day) => /^2\d{3}-/.test(day), t('invalidDay'))}
      />
    </ChangeForm>
  );
}

function EndForm({
  order: { id, supplierEmail: email },
  ending,
  onDone,
}: FormProps & { ending: 'cancel' | 'close' }): ReactNode {
  const t = useText();
  const change = useChangeForm(
    { tellSupplier: true },
    (body) => api(`POST /admin/purchase-orders/:id/${ending}`, { params: { id }, body }),
    t(`${ending}.done`),
    onDone,
  );
  return (
    <ChangeForm change={change} submit={t(`${ending}.label`)} look="danger">
      <Prose>{t(`${ending}.text`)}</Prose>
      {email ? (
        <Checkbox label={t('tell', { email })} {...change.form.register('tellSupplier')} />
      ) : (
        <Hint>{t('tellYourself')}</Hint>
      )}
    </ChangeForm>
  );
}

/** What can be changed while an order is open. */
export function OrderChanges({ order }: { order: PurchaseOrder }): ReactNode {
  const t = useText();
  const ending = order.outstanding < order.units ? 'close' : 'cancel';
  return (
    <>
      <DialogButton look="small" label={t('reschedule')}>
        {(close) => <RescheduleForm order={order} onDone={close} />}
      </DialogButton>
      <DialogButton look="small" label={t(`${ending}.label`)}>
        {(close) => <EndForm order={order} ending={ending} onDone={close} />}
      </DialogButton>
    </>
  );
}
