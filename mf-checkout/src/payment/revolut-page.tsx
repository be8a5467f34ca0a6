import type { Order } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { internationalNumber } from '@rigshop/romania/phones';
import { showToast, useNavigate, useSettings, useTranslation } from '@rigshop/shell-api';
import { Actions, ButtonAnchor } from '@rigshop/ui/button';
import { Loading } from '@rigshop/ui/feedback';
import { Hint, Panel } from '@rigshop/ui/layout';
import { useState, type ReactNode } from 'react';
import type { OrderView } from '../order/with-order';
import { ClaimPayment } from './claim-payment';
import { Copyable, plainAmount } from './copyable';
import { PayOnline } from './pay-online';
import { ProviderPayment } from './provider-page';
import styles from './revolut-page.module.css';
import { WithPayableOrder } from './with-payable-order';

function SendByHand({ order, isOnlyWay }: { order: Order; isOnlyWay: boolean }): ReactNode {
  const { t } = useTranslation('checkout');
  const { revolutHandle } = useSettings().payments;
  return (
    <Panel title={t(isOnlyWay ? 'revolut.send' : 'revolut.orSend')}>
      <Copyable name={t('revolut.orderNumber')} shown={order.id} />
      <Copyable name={t('revolut.handle')} shown={`@${revolutHandle}`} />
      <Copyable
        name={t('transfer.amount')}
        shown={lei(order.advanceDue || order.amountDue)}
        value={plainAmount(order.advanceDue || order.amountDue)}
      />
      <Copyable name={t('transfer.reference')} shown={t('order.number', { id: order.id })} />
      <ol className={styles.steps}>
        {(['open', 'amount', 'reference', 'return'] as const).map((step) => (
          <li key={step}>{t(`revolut.steps.${step}`)}</li>
        ))}
      </ol>
      <ButtonAnchor
        look="secondary"
        href={`https://revolut.me/${revolutHandle}`}
        target="_blank"
        rel="noreferrer"
      >
        {t('revolut.open')}
      </ButtonAnchor>
      <ClaimPayment order={order} method="revolutpay">
        {t('revolut.done')}
      </ClaimPayment>
    </Panel>
  );
}

function Help({ phone }: { phone: string }): ReactNode {
  const { t } = useTranslation('checkout');
  const number = internationalNumber(phone);
  return (
    <Panel title={t('revolut.help')}>
      <Actions>
        <ButtonAnchor look="secondary" icon="phone" href={`tel:+${number}`}>
          {t('revolut.call')}
        </ButtonAnchor>
        <ButtonAnchor
          look="secondary"
          icon="chat"
          href={`https://wa.me/${number}`}
          target="_blank"
          rel="noreferrer"
        >
          {t('revolut.chat')}
        </ButtonAnchor>
      </Actions>
    </Panel>
  );
}

function Revolut({ view, onCancelled }: { view: OrderView; onCancelled: () => Promise<void> }): ReactNode {
  const { t } = useTranslation('checkout');
  const { order, payment } = view;
  const { shop, payments } = useSettings();
  const isHosted = payment.status?.charges.revolutpay !== undefined;
  if (!payments.revolutHandle) return <ProviderPayment view={view} method="revolutpay" />;

  return (
    <ProviderPayment view={view} method="revolutpay" onCancelled={onCancelled}>
      {isHosted && (
        <Panel title={t('revolut.hosted')}>
          <Hint>{t('pay.about.revolutpay')}</Hint>
          <PayOnline view={view} method="revolutpay" />
        </Panel>
      )}
      <SendByHand order={order} isOnlyWay={!isHosted} />
      {shop.phone && <Help phone={shop.phone} />}
    </ProviderPayment>
  );
}

export function RevolutPage(): ReactNode {
  const { t } = useTranslation('checkout');
  const navigate = useNavigate();
  const [isLeaving, setLeaving] = useState(false);
  async function goHome(): Promise<void> {
    setLeaving(true);
    showToast(t('confirmation.title.cancelled'));
    await navigate('/');
  }
  // While the home page loads, a refresh of the cancelled order would turn off to its confirmation.
  if (isLeaving) return <Loading />;
  return <WithPayableOrder online>{(view) => <Revolut view={view} onCancelled={goHome} />}</WithPayableOrder>;
}
