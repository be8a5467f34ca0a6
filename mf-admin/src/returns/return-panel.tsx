import type { AdminReturn, ReturnChange } from '@rigshop/contracts/orders';
import { hasLeft, isOpenReturn } from '@rigshop/contracts/order-rules';
import { useTranslation } from '@rigshop/shell-api';
import { api, type Call } from '@rigshop/shell-api/client';
import { Actions, ButtonLink } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Badge, Notice } from '@rigshop/ui/feedback';
import { TextArea } from '@rigshop/ui/fields';
import { Panel, Prose } from '@rigshop/ui/layout';
import { ReturnFacts } from '@rigshop/ui/order-return';
import type { ReactNode } from 'react';
import { ChangeButton } from '../forms/change-button';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import { isFilled } from '../forms/use-fields';
import { RefundForm } from '../money/refund-form';
import { buttonLook, type OrderWork } from '../orders/order-work';
import { IfMay } from '../session/if-may';
import { Deadline } from './deadline';

function stepCall({ orderId, id }: AdminReturn, body: ReturnChange): Call {
  return api('POST /admin/orders/:orderId/returns/:returnId', { params: { orderId, returnId: id }, body });
}

function EndForm({ view, state }: { view: AdminReturn; state: 'rejected' | 'closed' }): ReactNode {
  const { t } = useTranslation('admin');
  const end = useChangeForm(
    { note: '' },
    ({ note }) => stepCall(view, { state, note }),
    t('returns.updated'),
  );
  return (
    <ChangeForm change={end} submit={t(`returns.${state}`)} look="danger">
      <Prose>{t(`returns.${state}Text`)}</Prose>
      <TextArea
        label={t('returns.note')}
        rows={3}
        maxLength={500}
        {...end.field('note', (note) => state === 'closed' || isFilled(note), t('returns.needsNote'))}
      />
    </ChangeForm>
  );
}

function OpenReturn({ work, view }: { work: OrderWork; view: AdminReturn }): ReactNode {
  const { t } = useTranslation('admin');
  const { order, account, next } = work;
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
      <Actions>
        {view.nextSteps.includes('received') && (
          <ChangeButton
            look={buttonLook(next, 'receive')}
            call={stepCall(view, { state: 'received', note: '' })}
            done={t('returns.updated')}
          >
            {t('returns.received')}
          </ChangeButton>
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
        {canRefund && hasLines && order.kind === 'product' && hasLeft(order) && (
          <ButtonLink look="secondary" to={`/admin/orders/${order.id}/exchange?return=${view.id}`}>
            {t('order.exchange')}
          </ButtonLink>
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
