import type { AdminServiceOrderDetail, NewNote } from '@rigshop/contracts/orders';
import { useTranslation } from '@rigshop/shell-api';
import { Checkbox, TextArea } from '@rigshop/ui/fields';
import { Panel } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { ChangeForm } from '../forms/change-form';
import { useFields } from '../forms/use-fields';
import { NoteList } from '../history/order-notes';
import { useJobChange } from './use-job-change';

export function NotesPanel({ detail }: { detail: AdminServiceOrderDetail }): ReactNode {
  const { t } = useTranslation('admin');
  const form = useForm<NewNote>({ defaultValues: { text: '', isPublic: false } });
  const { register, handleSubmit, reset, control } = form;
  const { filled } = useFields(form);
  const add = useJobChange(detail.order.id, 'notes', () => reset());
  return (
    <Panel title={t('notes.title')}>
      <NoteList notes={detail.internalNotes} label={t('notes.internal')} />
      <ChangeForm
        change={add}
        onSubmit={handleSubmit((note) => add.mutate(note))}
        submit={t(useWatch({ control, name: 'isPublic' }) ? 'notes.addPublic' : 'notes.addInternal')}
        look="secondary"
      >
        <TextArea label={t('notes.text')} maxLength={1000} {...filled('text')} />
        <Checkbox label={t('notes.isPublic')} {...register('isPublic')} />
      </ChangeForm>
    </Panel>
  );
}
