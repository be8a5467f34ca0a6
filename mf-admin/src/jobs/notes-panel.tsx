import type { AdminServiceOrderDetail, NewNote } from '@rigshop/contracts/orders';
import { useTranslation } from '@rigshop/shell-api';
import { Checkbox, TextArea } from '@rigshop/ui/fields';
import { Panel } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { ChangeForm, isFilled } from '../forms/change-form';
import { NoteList } from '../history/order-notes';
import { useJobChange } from './use-job-change';

export function NotesPanel({ detail }: { detail: AdminServiceOrderDetail }): ReactNode {
  const { t } = useTranslation('admin');
  const { register, handleSubmit, reset, control, formState } = useForm<NewNote>({
    defaultValues: { text: '', isPublic: false },
  });
  const add = useJobChange<NewNote>(detail.order.id, 'notes', () => reset());
  return (
    <Panel title={t('notes.title')}>
      <NoteList notes={detail.internalNotes} label={t('notes.internal')} />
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
