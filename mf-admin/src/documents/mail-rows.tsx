import type { OrderMail } from '@rigshop/contracts/documents';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { Badge } from '@rigshop/ui/feedback';
import { Hint } from '@rigshop/ui/layout';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ReadState } from '../lists/read-state';
import styles from '../lists/rows.module.css';

const TONES = { pending: 'warning', sent: 'success', refused: 'danger', outdated: 'neutral' } as const;

/** What became of the mails about a purchase order or a sales quote. */
export function MailRows({
  query,
}: {
  query: UseQueryResult<Omit<OrderMail, 'kind' | 'heldUntil'>[]>;
}): ReactNode {
  const [{ t }, language] = [useTranslation('admin'), useLanguage()];
  return (
    <>
      <ReadState query={query} />
      {!!query.data?.length && (
        <ul className={styles.rows}>
          {query.data.map(({ id, name, state, sentAt, createdAt, lastError }) => (
            <li key={id}>
              <div>
                {name[language]}
                <Hint>
                  {[formatDateTime(sentAt ?? createdAt, language), lastError].filter(Boolean).join(' · ')}
                </Hint>
              </div>
              <Badge tone={TONES[state]}>{t(`mails.state.${state}`)}</Badge>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
