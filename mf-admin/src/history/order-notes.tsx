import type { StaffNote } from '@rigshop/contracts/orders';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Failure } from '@rigshop/ui/failure';
import { TextArea } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import styles from '../lists/rows.module.css';

/** What staff wrote, each with its author and time. */
export function NoteList({ notes, label }: { notes: StaffNote[]; label?: string }): ReactNode {
  const language = useLanguage();
  if (notes.length === 0) return null;
  return (
    <ul className={styles.notes}>
      {notes.map(({ id, text, author, at }) => (
        <li key={id}>
          <p>{text}</p>
          <Hint>{[label, author, formatDateTime(at, language)].filter(Boolean).join(' · ')}</Hint>
        </li>
      ))}
    </ul>
  );
}

export function OrderNotes({ orderId }: { orderId: string }): ReactNode {
  const { t } = useTranslation('admin');
  const params = { orderId };
  const { data, error, refetch } = useRead(
    api('GET /admin/orders/:orderId/notes', { params, query: { limit: 200 } }),
    { refetchInterval: 30_000 },
  );
  const add = useChangeForm(
    { text: '' },
    (body) => api('POST /admin/orders/:orderId/notes', { params, body }),
    t('job.done.notes'),
  );
  return (
    <Panel title={t('timeline.notes')}>
      <Failure error={error} onRetry={refetch} />
      <NoteList notes={data ?? []} />
      <ChangeForm
        change={add}
        submit={t('notes.addInternal')}
        look="secondary"
        meanings={{ too_many_notes: t('timeline.tooManyNotes') }}
      >
        <TextArea label={t('timeline.newNote')} maxLength={1000} {...add.filled('text')} />
      </ChangeForm>
    </Panel>
  );
}
