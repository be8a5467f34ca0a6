import type { Differences } from '@rigshop/contracts/cash-rules';
import type { CashDay } from '@rigshop/contracts/payments';
import { formatLei, minus, toBani, type Bani } from '@rigshop/money';
import { Badge } from '@rigshop/ui/feedback';
import { Hint } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import list from '../lists/rows.module.css';
import { useCashText } from './texts';

export function signed(amount: Bani): string {
  return amount > 0 ? `+${formatLei(amount)}` : formatLei(amount).replace('-', '−');
}

/** A figure that is not given has no difference. */
export function DifferenceList({
  day,
  differences,
}: {
  day: CashDay;
  differences: Partial<Differences>;
}): ReactNode {
  const t = useCashText();
  const recorded: Differences = {
    cash: toBani(day.cashTakings),
    card: toBani(day.cardTakings),
    drawer: minus(toBani(day.balance), toBani(day.closing?.difference ?? 0)),
  };
  return (
    <ul className={list.rows} aria-label={t('check')}>
      {(['cash', 'card', 'drawer'] as const).map((name) => {
        const difference = differences[name];
        return (
          <li key={name}>
            <div>
              {t(`checks.${name}`)}
              <Hint>{t('recorded', { amount: formatLei(recorded[name]) })}</Hint>
            </div>
            {difference === undefined ? (
              day.closing && <Badge tone="neutral">{t('notCounted')}</Badge>
            ) : (
              <Badge tone={difference === 0 ? 'success' : 'warning'}>
                {difference === 0 ? t('agrees') : signed(difference)}
              </Badge>
            )}
          </li>
        );
      })}
    </ul>
  );
}
