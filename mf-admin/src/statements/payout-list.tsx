import { COURIERS } from '@rigshop/contracts/couriers';
import type { Proposal } from '@rigshop/contracts/payments';
import { lei } from '@rigshop/money';
import { formatDate } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { downloadOf, useDocumentActions } from '@rigshop/ui/document-action';
import { Notice } from '@rigshop/ui/feedback';
import { Hint } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import shared from '../lists/rows.module.css';
import styles from './statements.module.css';

/** The courier's list that a proposal rests on, with each parcel that needs a look. */
export function PayoutList({ payout }: { payout: NonNullable<Proposal['payout']> }): ReactNode {
  const { t } = useTranslation('admin');
  const { courier, day, total, problems } = payout;
  const about = { courier: COURIERS[courier].name, date: formatDate(day, useLanguage()), amount: lei(total) };
  return (
    <div>
      <p>
        <strong>{t('bank.payoutList', about)}</strong>
      </p>
      {problems.map(({ number, amount, problem }) => (
        <Hint key={`${number} ${amount}`}>
          AWB {number}, {lei(amount)}: <span className={styles.doubt}>{t(`bank.parcel.${problem}`)}</span>
        </Hint>
      ))}
    </div>
  );
}

/** The demo has no bank, so the couriers' stand-ins write the statement that their payouts would be on. */
export function DemoStatement(): ReactNode {
  const { t } = useTranslation('admin');
  const { data } = useRead(api('GET /payment-methods'));
  const { button, failure } = useDocumentActions();
  if (!data?.demo) return null;
  const download = downloadOf(api('GET /admin/demo-providers/statement'), t('bank.demoFailed'));
  return (
    <Notice tone="neutral">
      <div className={shared.spread}>
        <p>{t('bank.demoText')}</p>
        <Button look="secondary" icon="download" {...button(download)}>
          {t('bank.demoStatement')}
        </Button>
      </div>
      {failure}
    </Notice>
  );
}
