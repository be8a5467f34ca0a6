import type { AdminServiceOrderDetail } from '@rigshop/contracts/orders';
import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Checkbox, TextArea } from '@rigshop/ui/fields';
import { Panel } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import { NoteList } from '../history/order-notes';

export function NotesPanel({ detail }: { detail: AdminServiceOrderDetail }): ReactNode {
  const { t } = useTranslation('admin');
  const add = useChangeForm(
    { text: '', isPublic: false },
    (body) =>
      api('POST /admin/service-orders/:orderId/notes', { params: { orderId: detail.order.id }, body }),
    t('job.done.notes'),
  );
  const { register, control } = add.form;
  return (
    <Panel title={t('notes.title')}>
      <NoteList notes={detail.internalNotes} label={t('notes.internal')} />
      <ChangeForm
        change={add}
        submit={t(useWatch({ control, name: 'isPublic' }) ? 'notes.addPublic' : 'notes.addInternal')}
        look="secondary"
      >
        <TextArea label={t('notes.text')} maxLength={1000} {...add.filled('text')} />
        <Checkbox label={t('notes.isPublic')} {...register('isPublic')} />
      </ChangeForm>
    </Panel>
  );
}
