import type { HistoryEntry, OrderFlag, PaymentMethod, ServiceOrder } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { Loading } from '@rigshop/ui/feedback';
import { Icon, type IconName } from '@rigshop/ui/icon';
import { useJobText } from '@rigshop/ui/job-texts';
import { Hint, Panel } from '@rigshop/ui/layout';
import { useOrderText } from '@rigshop/ui/order-texts';
import { useState, type ReactNode } from 'react';
import { ServicesDown } from '../problems/services-down';
import { useLastError } from '../problems/use-last-error';
import styles from './history.module.css';
import type { Records } from './use-records';

const FIRST_SHOWN = 8;

interface Entry {
  at: string;
  icon: IconName;
  title: string;
  facts: (string | null)[];
}

interface HistoryProps {
  records: Records;
  jobTimeline?: ServiceOrder['timeline'];
}

/** Newest first. Of entries with one time, an effect stays above its cause. */
function useEntries({
  records: { steps, ledger, documents, mails },
  jobTimeline = [],
}: HistoryProps): Entry[] {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const [orderText, jobText] = [useOrderText(), useJobText()];

  function detailOf({ what, detail }: HistoryEntry): string {
    if (what === 'payment_method_chosen') return orderText(`method.${detail as PaymentMethod}`);
    if (what === 'provider_alert') return t(`flag.${detail as OrderFlag}`);
    return what === 'slot_moved' && detail ? formatDateTime(detail, language) : detail;
  }
  const entries: Entry[][] = [
    (mails.data?.rows ?? []).map(({ name, state, createdAt, sentAt }) => ({
      at: sentAt ?? createdAt,
      icon: 'mail',
      title: t('timeline.mail', { kind: name[language] }),
      facts: [state === 'sent' ? null : t(`mails.state.${state}`)],
    })),
    (documents.data?.documents ?? []).toReversed().map(({ kind, isAdvance, number, total, issuedAt }) => ({
      at: issuedAt,
      icon: 'copy',
      title: t(`timeline.${isAdvance && kind === 'invoice' ? 'advance' : kind}`, { number }),
      facts: [lei(total)],
    })),
    jobTimeline.toReversed().map(({ at, state, note }) => ({
      at,
      icon: 'tool',
      title: state ? jobText(`state.${state}`) : jobText('note'),
      facts: [note],
    })),
    (steps.data?.rows ?? []).map((step) => ({
      at: step.at,
      icon: 'box',
      title: t(`timeline.step.${step.what}`),
      facts: [detailOf(step), step.author],
    })),
    (ledger.data?.rows ?? []).map(({ kind, amount, method, recordedBy, recordedAt }) => ({
      at: recordedAt,
      icon: 'cash',
      title: `${t(`ledger.${kind}`)}: ${lei(amount)}`,
      facts: [orderText(`method.${method}`), recordedBy],
    })),
  ];
  return entries.flat().toSorted((a, b) => b.at.localeCompare(a.at));
}

export function HistoryPanel(props: HistoryProps): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const [isWhole, showWhole] = useState(false);
  const entries = useEntries(props);
  const { steps, ledger, mails } = props.records;
  const isCut = [steps, ledger, mails].some(({ data }) => data && data.total > data.rows.length);
  return (
    <Panel title={t('timeline.title')}>
      {entries.length === 0 && steps.isPending && <Loading />}
      <ol className={styles.history}>
        {entries.slice(0, isWhole ? undefined : FIRST_SHOWN).map(({ at, icon, title, facts }, position) => (
          <li key={position}>
            <Icon name={icon} size={16} />
            <div>
              {title}
              <Hint>{[formatDateTime(at, language), ...facts].filter(Boolean).join(' · ')}</Hint>
            </div>
          </li>
        ))}
      </ol>
      {!isWhole && entries.length > FIRST_SHOWN && (
        <Button look="small" onClick={() => showWhole(true)}>
          {t('timeline.showAll', { entries: entries.length })}
        </Button>
      )}
      {isWhole && isCut && <Hint>{t('timeline.cut')}</Hint>}
    </Panel>
  );
}

export function RecordsDown({ records: { steps, ledger, mails } }: { records: Records }): ReactNode {
  const { t } = useTranslation('admin');
  return (
    <ServicesDown
      parts={[
        ['orders', useLastError(steps), t('timeline.lacks.orders')],
        ['payments', useLastError(ledger), t('timeline.lacks.payments')],
        ['documents', useLastError(mails), t('timeline.lacks.documents')],
      ]}
    />
  );
}
