import type { AdminServiceOrderDetail, NewNote } from '@rigshop/contracts/orders';
import { formatDateTime } from '@rigshop/romania/dates';
import { useLanguage, useTranslation } from '@rigshop/shell-api';
import { Checkbox, TextArea } from '@rigshop/ui/fields';
import { Hint, Panel } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { ChangeForm, isFilled } from '../forms/change-form';
import styles from './jobs.module.css';
import { useJobChange } from './use-job-change';

export function NotesPanel({ detail }: { detail: AdminServiceOrderDetail }): ReactNode {
  const { t } = useTranslation('admin');
  const language = useLanguage();
  const { register, handleSubmit, reset, control, formState } = useForm<NewNote>({
    defaultValues: { text: '', isPublic: false },
  });
  const add = useJobChange<NewNote>(detail.order.id, 'notes', () => reset());
  return (
    <Panel title={t('notes.title')}>
      {detail.internalNotes.length > 0 && (
        <ul className={styles.notes}>
          {detail.internalNotes.map(({ id, text, author, at }) => (
            <li key={id}>
              <p>{text}</p>
              <Hint>{`${t('notes.internal')} · ${author} · ${formatDateTime(at, language)}`}</Hint>
            </li>
          ))}
        </ul>
      )}
      <ChangeForm
        change={add}
        onSubmit={handleSubmit((note) => add.mutate(note))}
        submit={t(useWatch({ control, name: 'isPublic' }) ? 'notes.addPublic' : 'notes.addInternal')}
        look="secondary"
      >
        <TextArea
          label={t('notes.text')}
          maxLength={1000}
          error={formState.errors.text && t('required')}
          {...register('text', { validate: isFilled })}
        />
        <Checkbox label={t('notes.isPublic')} {...register('isPublic')} />
      </ChangeForm>
    </Panel>
  );
}
