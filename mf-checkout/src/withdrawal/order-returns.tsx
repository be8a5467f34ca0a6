import type { OrderWithItems, ReturnView } from '@rigshop/contracts/orders';
import { isOpenReturn } from '@rigshop/contracts/order-rules';
import { formatIban, isRomanianIban } from '@rigshop/romania/identifiers';
import { useSettings, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button, ButtonLink } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { StackedForm, TextField } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { ReturnFacts } from '@rigshop/ui/order-return';
import { useChange } from '@rigshop/ui/use-change';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';

/** An IBAN that waits to be confirmed is offered as it was typed. */
function IbanForm({ view, onSaved }: { view: ReturnView; onSaved: () => void }): ReactNode {
  const { t } = useTranslation('checkout');
  const params = { orderId: view.orderId, returnId: view.id };
  const { register, handleSubmit, formState } = useForm({
    defaultValues: { iban: view.ibanUnconfirmed ? formatIban(view.iban ?? '') : '' },
  });
  const save = useChange(
    (body: { iban: string }) => api('POST /orders/:orderId/returns/:returnId/iban', { params, body }),
    t('withdrawal.ibanSaved'),
    onSaved,
  );
  return (
    <StackedForm onSubmit={handleSubmit((body) => save.mutate(body))}>
      {view.ibanUnconfirmed && <Hint>{t('withdrawal.checkIban')}</Hint>}
      <TextField
        label="IBAN"
        maxLength={40}
        spellCheck={false}
        error={formState.errors.iban && t('invalid.iban')}
        {...register('iban', { validate: isRomanianIban })}
      />
      <Failure error={save.error} />
      <Button type="submit" disabled={save.isPending}>
        {t('withdrawal.saveIban')}
      </Button>
    </StackedForm>
  );
}

/** What the buyer does after declaring, which depends on whether the goods have left. */
export function WhatToSend({ order }: Pick<OrderWithItems, 'order'>): ReactNode {
  const { t } = useTranslation('checkout');
  const { shop } = useSettings();
  const hasGoods =
    order.kind === 'product' && ['shipped', 'delivered', 'picked_up'].includes(order.fulfilmentState);
  return (
    <Hint>
      {hasGoods
        ? t('withdrawal.sendBack', { address: shop.address || shop.name })
        : t('withdrawal.nothingToSend')}
    </Hint>
  );
}

function ibanAction({ iban, ibanUnconfirmed }: ReturnView): 'confirmIban' | 'changeIban' | 'giveIban' {
  if (ibanUnconfirmed) return 'confirmIban';
  return iban ? 'changeIban' : 'giveIban';
}

export function IbanNotice({ view, readOnly }: { view: ReturnView; readOnly: boolean }): ReactNode {
  const { t } = useTranslation('checkout');
  const unconfirmed = readOnly ? 'withdrawal.confirmFromMail' : 'withdrawal.confirmHere';
  return (
    view.needsIban && (
      <Notice tone="warning">{t(view.ibanUnconfirmed ? unconfirmed : 'withdrawal.needsIban')}</Notice>
    )
  );
}

export function OrderReturns({
  view: { order, returns, parcels, readOnly },
}: {
  view: OrderWithItems;
}): ReactNode {
  const { t } = useTranslation('checkout');
  const hasAwb = parcels.some(
    ({ purpose, stage }) => purpose === 'return' && !['delivered', 'cancelled'].includes(stage),
  );
  return returns.map((view, position) => (
    <Panel
      key={view.id}
      title={returns.length > 1 ? `${t('withdrawal.yours')} (${position + 1})` : t('withdrawal.yours')}
    >
      <ReturnFacts view={view} />
      {view.state === 'requested' &&
        (hasAwb ? <Hint>{t('withdrawal.useAwb')}</Hint> : <WhatToSend order={order} />)}
      <IbanNotice view={view} readOnly={readOnly} />
      {isOpenReturn(view) && order.refundsByTransfer && !readOnly && (
        <Actions>
          <DialogButton
            look={view.needsIban ? 'primary' : 'secondary'}
            label={t(`withdrawal.${ibanAction(view)}`)}
          >
            {(close) => <IbanForm view={view} onSaved={close} />}
          </DialogButton>
        </Actions>
      )}
    </Panel>
  ));
}

export function WithdrawLink({ view: { order, items } }: { view: OrderWithItems }): ReactNode {
  const { t } = useTranslation('checkout');
  return (
    items.some(({ returnable }) => returnable > 0) && (
      <ButtonLink look="quiet" to={`/withdrawal?orderId=${order.id}`}>
        {t('withdrawal.entry')}
      </ButtonLink>
    )
  );
}
