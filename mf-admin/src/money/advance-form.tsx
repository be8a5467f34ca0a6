import type { AdminOrder } from '@rigshop/contracts/orders';
import {
  formatAmount,
  formatLei,
  lei,
  minus,
  parseLei,
  percentOf,
  toBani,
  toRon,
  type Bani,
} from '@rigshop/money';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { TextField } from '@rigshop/ui/fields';
import { Facts, Prose } from '@rigshop/ui/layout';
import { useChange } from '@rigshop/ui/use-change';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import { IfMay } from '../session/if-may';

const ASK = 'PUT /admin/orders/:orderId/advance';

/** `30%`, or a sum in lei. 0 for what is neither, or is not a part of the total. */
function readAdvance(typed: string, total: Bani): Bani {
  const percent = /^\s*(\d{1,2}(?:[.,]\d{1,2})?)\s*%\s*$/.exec(typed)?.[1];
  const amount = percent ? percentOf(total, Number(percent.replace(',', '.'))) : (parseLei(typed) ?? 0);
  return amount < total ? amount : 0;
}

function AdvanceForm({ order, onDone }: { order: AdminOrder; onDone: () => void }): ReactNode {
  const { t } = useTranslation('admin');
  const total = toBani(order.total);
  const known = toBani(order.advance || order.amountKept);
  const ask = useChangeForm(
    { advance: known > 0 ? formatAmount(known) : '50%' },
    ({ advance }) =>
      api(ASK, { params: { orderId: order.id }, body: { amount: toRon(readAdvance(advance, total)) } }),
    t('advance.saved'),
    onDone,
  );
  const amount = readAdvance(useWatch({ control: ask.form.control, name: 'advance' }), total);
  const isPaid = amount > 0 && amount <= toBani(order.amountKept);
  return (
    <ChangeForm change={ask} submit={t(isPaid ? 'advance.accept' : 'advance.submit')}>
      <TextField
        label={t('advance.field')}
        maxLength={20}
        autoComplete="off"
        {...ask.field(
          'advance',
          (typed) => readAdvance(typed, total) > 0,
          t('advance.invalid', { total: lei(order.total) }),
        )}
      />
      {amount > 0 && (
        <Facts
          rows={[[t('advance.rest'), formatLei(minus(total, amount))]]}
          total={[t('advance.name'), formatLei(amount)]}
        />
      )}
      <Prose>{t(isPaid ? 'advance.isPaid' : order.email ? 'advance.isMailed' : 'advance.noEmail')}</Prose>
    </ChangeForm>
  );
}

/** How the advance of an unpaid order stands, and the ways to ask for one or do without. */
export function Advance({ order }: { order: AdminOrder }): ReactNode {
  const { t } = useTranslation('admin');
  const { id: orderId, advance, advanceDue, takesAdvance } = order;
  const drop = useChange(() => api(ASK, { params: { orderId }, body: { amount: 0 } }), t('advance.dropped'));
  return (
    <>
      {advance > 0 && (
        <Notice tone="info">
          {advanceDue > 0
            ? t('advance.awaited', { amount: lei(advanceDue) })
            : t('advance.arrived', { amount: lei(advance) })}
        </Notice>
      )}
      <Failure error={drop.error} />
      {takesAdvance && (
        <IfMay call={ASK}>
          <Actions>
            <DialogButton look="small" label={t(advance > 0 ? 'advance.change' : 'advance.open')}>
              {(close) => <AdvanceForm order={order} onDone={close} />}
            </DialogButton>
            {advanceDue > 0 && (
              <Button look="small" disabled={drop.isPending} onClick={() => drop.mutate()}>
                {t('advance.drop')}
              </Button>
            )}
          </Actions>
        </IfMay>
      )}
    </>
  );
}
