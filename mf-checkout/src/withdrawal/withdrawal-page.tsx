import type { OrderWithItems, ReturnView } from '@rigshop/contracts/orders';
import { Link, useLocation, useSearchParams, useSettings, useTranslation } from '@rigshop/shell-api';
import { Actions, Button, ButtonLink } from '@rigshop/ui/button';
import { Loading, Notice } from '@rigshop/ui/feedback';
import { Hint, Page, Panel } from '@rigshop/ui/layout';
import { ReturnFacts } from '@rigshop/ui/order-return';
import { useState, type ReactNode } from 'react';
import { useOptionalOrder } from '../order/with-order';
import { ConfirmForm } from './confirm-form';
import { IdentifyForm, type Declarant } from './identify-form';
import { IbanNotice, WhatToSend } from './order-returns';

function Acknowledgement({
  view: { order },
  declared,
}: {
  view: OrderWithItems;
  declared: ReturnView;
}): ReactNode {
  const { t } = useTranslation('checkout');
  const isUnpaid = useOptionalOrder(order.id).data?.order.withdrawnUnpaid;
  return (
    <Page
      title={t('withdrawal.received')}
      lead={t('withdrawal.mailed', { email: order.email })}
      size="narrow"
    >
      {isUnpaid && <Notice tone="warning">{t('withdrawal.doNotPay')}</Notice>}
      <Panel title={t('order.number', { id: order.id })}>
        <ReturnFacts view={declared} />
        {declared.state === 'closed' ? <Hint>{t('withdrawal.lowered')}</Hint> : <WhatToSend order={order} />}
      </Panel>
      {declared.basis === 'late' && <Notice tone="warning">{t('withdrawal.late')}</Notice>}
      <IbanNotice view={declared} readOnly />
      <Actions>
        <ButtonLink to={`/order-confirmation/${order.id}`}>{t('order.view')}</ButtonLink>
      </Actions>
    </Page>
  );
}

/** A step replaces the one before it, so the eye and the keyboard start again from the top. */
function backToTop(): void {
  document.querySelector('main')?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

function Withdrawal({ initial }: { initial: Declarant }): ReactNode {
  const { t } = useTranslation('checkout');
  const { returnDays } = useSettings().policies;
  const [declarant, setDeclarant] = useState(initial);
  const [view, setView] = useState<OrderWithItems>();
  const [declared, setDeclared] = useState<ReturnView>();
  if (view && declared) return <Acknowledgement view={view} declared={declared} />;

  function onFound(typed: Declarant, found: OrderWithItems): void {
    setDeclarant(typed);
    setView(found);
    backToTop();
  }
  function onDeclared(result: ReturnView): void {
    setDeclared(result);
    backToTop();
  }
  const onBack = (): void => setView(undefined);
  const hasUnits = view?.items.some(({ returnable }) => returnable > 0);

  return (
    <Page title={t('withdrawal.title')} lead={t('withdrawal.lead', { count: returnDays })} size="narrow">
      {!view && <IdentifyForm initial={declarant} onFound={onFound} />}
      {view && hasUnits && <ConfirmForm {...{ declarant, view, onBack, onDeclared }} />}
      {view && !hasUnits && (
        <>
          <Notice tone="info">{t('withdrawal.nothingLeft', { id: view.order.id })}</Notice>
          <Actions>
            <ButtonLink to={`/order-confirmation/${view.order.id}`}>{t('order.view')}</ButtonLink>
            <Button look="quiet" onClick={onBack}>
              {t('withdrawal.back')}
            </Button>
          </Actions>
        </>
      )}
      <Hint>
        <Link to="/legal/returns">{t('withdrawal.policy')}</Link>
      </Hint>
    </Page>
  );
}

export function WithdrawalPage(): ReactNode {
  const orderId = useSearchParams()[0].get('orderId');
  const { key } = useLocation();
  const { data, isFetched } = useOptionalOrder(orderId);
  if (orderId && !isFetched) return <Loading />;
  const initial = {
    fullName: data?.order.fullName ?? '',
    orderNumber: orderId ?? '',
    email: data?.order.email ?? '',
  };
  // Following the footer's link from the acknowledgement starts a new declaration.
  return <Withdrawal key={key} initial={initial} />;
}
