import type { OrderNote } from '@rigshop/contracts/orders';
import { formatDateTime } from '@rigshop/romania/dates';
import { getJson, sendJson, useLanguage, useTranslation } from '@rigshop/shell-api';
import { Failure } from '@rigshop/ui/failure';
import { TextArea } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { ChangeForm, isFilled } from '../forms/change-form';
import { useChange } from '../forms/use-change';
import styles from '../lists/rows.module.css';

/** What staff wrote, each with its author and time. */
export function NoteList({ notes, label }: { notes: OrderNote[]; label?: string }): ReactNode {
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
  const path = `/api/admin/orders/${orderId}/notes`;
  const { data, error, refetch } = useQuery({
    queryKey: ['order', orderId, 'notes'],
    queryFn: () => getJson<OrderNote[]>(`${path}?limit=200`),
    refetchInterval: 30_000,
  });
  const { register, handleSubmit, reset, formState } = useForm({ defaultValues: { text: '' } });
  const add = useChange({
    of: 'order',
    send: (note: { text: string }) => sendJson(path, note),
    done: t('job.done.notes'),
    onDone: () => reset(),
  });
  return (
    <Panel title={t('timeline.notes')}>
      <Failure error={error} onRetry={refetch} />
      <NoteList notes={data ?? []} />
      <ChangeForm
        change={add}
        onSubmit={handleSubmit((note) => add.mutate(note))}
        submit={t('notes.addInternal')}
        look="secondary"
        meanings={{ too_many_notes: t('timeline.tooManyNotes') }}
      >
        <TextArea
          label={t('timeline.newNote')}
          maxLength={1000}
          error={formState.errors.text && t('required')}
          {...register('text', { validate: isFilled })}
        />
      </ChangeForm>
    </Panel>
  );
}
