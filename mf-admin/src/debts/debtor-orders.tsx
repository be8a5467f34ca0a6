import { PAYOUT_DAYS } from '@rigshop/contracts/debt-ages';
import type { Debt, Debtor } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { formatDate, formatDateTime } from '@rigshop/romania/dates';
import { Link, useLanguage } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Badge } from '@rigshop/ui/feedback';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { ChangeButton } from '../forms/change-button';
import { MoreRows } from '../lists/more-rows';
import { useText } from './texts';

function DebtRow({ debt }: { debt: Debt }): ReactNode {
  const [t, language] = [useText(), useLanguage()];
  const { orderId, buyer, amount, dueOn, daysLate, trackingNumber, remindedAt, reminder } = debt;
  const due = dueOn ? t('dueOn', { day: formatDate(dueOn, language) }) : t('atHandover');
  return (
    <li>
      <div>
        <Link to={`/admin/orders/${orderId}`}>#{orderId}</Link> · <strong>{lei(amount)}</strong>{' '}
        {daysLate > 0 && <Badge tone="danger">{t('late', { count: daysLate })}</Badge>}
        <Hint>{[due, reminder === null && buyer, trackingNumber].filter(Boolean).join(' · ')}</Hint>
        {remindedAt && <Hint>{t('remindedAt', { time: formatDateTime(remindedAt, language) })}</Hint>}
      </div>
      {reminder === 'no_email' && <Badge tone="neutral">{t('noEmail')}</Badge>}
      {reminder === 'possible' && (
        <ChangeButton
          aria-label={t('remindOf', { id: orderId })}
          call={api('POST /admin/orders/:orderId/payment-reminders', { params: { orderId } })}
          done={t('reminded')}
        >
          {t('remind')}
        </ChangeButton>
      )}
    </li>
  );
}

export function DebtorOrders({ debtor: { id, kind } }: { debtor: Debtor }): ReactNode {
  const t = useText();
  return (
    <>
      {kind === 'courier' && <Hint>{t('courierText', { days: PAYOUT_DAYS })}</Hint>}
      <MoreRows
        toCall={(query) => api('GET /admin/debtors/:orderId/debts', { params: { orderId: id }, query })}
        row={(debt) => <DebtRow key={debt.orderId} debt={debt} />}
        empty={<Hint>{t('settled')}</Hint>}
      />
    </>
  );
}
