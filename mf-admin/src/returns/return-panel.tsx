import type { AdminReturn, ReturnChange } from '@rigshop/contracts/orders';
import { isOpenReturn } from '@rigshop/contracts/order-rules';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Failure } from '@rigshop/ui/failure';
import { Badge, Notice } from '@rigshop/ui/feedback';
import { TextArea } from '@rigshop/ui/fields';
import { Panel, Prose } from '@rigshop/ui/layout';
import { ReturnFacts } from '@rigshop/ui/order-return';
import type { UseMutationResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { ChangeForm } from '../forms/change-form';
import { useChange } from '../forms/use-change';
import { isFilled, useFields } from '../forms/use-fields';
import { RefundForm } from '../money/refund-form';
import { buttonLook, type OrderWork } from '../orders/order-work';
import { IfMay } from '../session/if-may';
import { Deadline } from './deadline';

function useAdvance({ orderId, id }: AdminReturn): UseMutationResult<unknown, Error, ReturnChange> {
  const { t } = useTranslation('admin');
  return useChange(
    (body) =>
      api('POST /admin/orders/:orderId/returns/:returnId', { params: { orderId, returnId: id }, body }),
    t('returns.updated'),
  );
}

function EndForm({ view, state }: { view: AdminReturn; state: 'rejected' | 'closed' }): ReactNode {
  const { t } = useTranslation('admin');
  const form = useForm({ defaultValues: { note: '' } });
  const { field } = useFields(form);
  const advance = useAdvance(view);
  return (
    <ChangeForm
      change={advance}
      onSubmit={form.handleSubmit(({ note }) => advance.mutate({ state, note }))}
      submit={t(`returns.${state}`)}
      look="danger"
    >
      <Prose>{t(`returns.${state}Text`)}</Prose>
      <TextArea
        label={t('returns.note')}
        rows={3}
        maxLength={500}
        {...field('note', (note) => state === 'closed' || isFilled(note), t('returns.needsNote'))}
      />
    </ChangeForm>
  );
}

function OpenReturn({ work, view }: { work: OrderWork; view: AdminReturn }): ReactNode {
  const { t } = useTranslation('admin');
  const { order, account, next } = work;
  const advance = useAdvance(view);
  const hasLines = account?.refundable.some(({ quantity }) => quantity > 0);
  const isUnderWay = view.refundState === 'pending' || view.refundState === 'failed';
  const canRefund = account && (hasLines || account.surplus > 0) && !isUnderWay;
  const owesNothing = account && !canRefund && !order.withdrawnUnpaid;
  const notices = {
    withdrawnUnpaid: order.withdrawnUnpaid,
    awaitsDelivery: view.awaitsDelivery,
    paidToCourier: order.flags.includes('courier_owes'),
    ibanUnconfirmed: view.ibanUnconfirmed,
    needsIban: view.needsIban && !view.ibanUnconfirmed,
  };
  return (
    <>
      {(Object.keys(notices) as (keyof typeof notices)[]).map(
        (name) =>
          notices[name] && (
            <Notice key={name} tone="warning">
              {t(`returns.${name}`)}
            </Notice>
          ),
      )}
      <Failure error={advance.error} />
      <Actions>
        {view.nextSteps.includes('received') && (
          <Button
            look={buttonLook(next, 'receive')}
            disabled={advance.isPending}
            onClick={() => advance.mutate({ state: 'received', note: '' })}
          >
            {t('returns.received')}
          </Button>
        )}
        {canRefund && (
          <DialogButton look={buttonLook(next, 'return')} label={t('returns.refund')}>
            {(close) => (
              <RefundForm
                work={work}
                account={account}
                of={hasLines ? 'lines' : 'surplus'}
                ending={view}
                onDone={close}
              />
            )}
          </DialogButton>
        )}
        {(['closed', 'rejected'] as const).map(
          (state) =>
            view.nextSteps.includes(state) && (
              <DialogButton
                key={state}
                look={state === 'closed' && owesNothing ? buttonLook(next, 'return') : 'quiet'}
                label={t(`returns.${state}`)}
              >
                {() => <EndForm view={view} state={state} />}
              </DialogButton>
            ),
        )}
      </Actions>
    </>
  );
}

export function ReturnPanels({ work }: { work: OrderWork }): ReactNode {
  const { t } = useTranslation('admin');
  return work.returns.map((view, position) => (
    <Panel
      key={view.id}
      title={work.returns.length > 1 ? `${t('returns.one')} ${position + 1}` : t('returns.one')}
    >
      <Actions>
        <Badge tone={view.basis === 'late' ? 'danger' : 'info'}>{t(`returns.basis.${view.basis}`)}</Badge>
        <Deadline daysLeft={view.daysLeft} />
      </Actions>
      <ReturnFacts view={view} />
      {isOpenReturn(view) && (
        <IfMay call="POST /admin/orders/:orderId/returns/:returnId">
          <OpenReturn work={work} view={view} />
        </IfMay>
      )}
    </Panel>
  ));
}
