import type { AdminOrderWithItems, EditDraft } from '@rigshop/contracts/orders';
import { ApiFailure, useNavigate, useParams } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button, ButtonLink } from '@rigshop/ui/button';
import { Failure, hasCode } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { StackedForm, TextField } from '@rigshop/ui/fields';
import { Columns, Hint, Page, Panel } from '@rigshop/ui/layout';
import { useRead } from '@rigshop/ui/queries';
import { randomKey } from '@rigshop/ui/random-key';
import { AFTER_SAVE, useUnsaved } from '@rigshop/ui/unsaved';
import { useChange } from '@rigshop/ui/use-change';
import { useDebounced } from '@rigshop/ui/use-debounced';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import { useFields } from '../../forms/use-fields';
import { ReadState } from '../../lists/read-state';
import { LinesEditor } from '../lines/lines-editor';
import { DeliveryFields, KeptLines } from './edit-fields';
import { isFullyTyped, toEditDraft, toTypedEdit, type TypedEdit } from './edit-values';
import { Outcome } from './outcome';
import { useEditText } from './texts';

/** It keeps the order as it was opened, so that a colleague's edit refuses this one and does not shift its lines. */
function EditForm({ current }: { current: AdminOrderWithItems }): ReactNode {
  const t = useEditText();
  const navigate = useNavigate();
  const [view, setView] = useState(current);
  const [idempotencyKey] = useState(randomKey);
  const form = useForm<TypedEdit>({ defaultValues: toTypedEdit(view) });
  const unsaved = useUnsaved();
  const { order } = view;
  const params = { orderId: order.id };
  const values = useWatch({ control: form.control }) as TypedEdit;
  const draft = toEditDraft(view, values);
  const typed = draft ? JSON.stringify(draft) : '';
  const asked = useDebounced(typed);
  const preview = useRead(
    api('POST /admin/orders/:orderId/edit-previews', {
      params,
      body: JSON.parse(asked || '{}') as EditDraft,
    }),
    {
      enabled: asked !== '',
      placeholderData: keepPreviousData,
      follows: current.order.paymentSequence,
      gcTime: 0,
    },
  );
  const isCurrent = typed !== '' && typed === asked && !preview.isPlaceholderData;
  const edit = useChange(
    ({ reason }: TypedEdit) =>
      api('POST /admin/orders/:orderId/edits', {
        params,
        body: { ...draft, reason, expectedTotal: preview.data?.order.total, expectedEdits: order.editCount },
        idempotencyKey,
      }),
    t('done'),
    () => navigate(`/admin/orders/${order.id}`, { state: AFTER_SAVE }),
  );
  const submit = form.handleSubmit((sent) => edit.mutate(sent, { onError: () => void preview.refetch() }));
  const isStale =
    hasCode(edit.error, 'order_edited') || (edit.isIdle && current.order.editCount !== order.editCount);
  const { product = '', obtainable = 0 } = preview.error instanceof ApiFailure ? preview.error.fields : {};

  function startAgain(): void {
    setView(current);
    form.reset(toTypedEdit(current));
    edit.reset();
  }
  const outcome = (
    <Panel title={t('outcome')}>
      {typed === '' && <Hint>{t(isFullyTyped(view, values) ? 'unchanged' : 'unfinished')}</Hint>}
      {typed !== '' && preview.data && !preview.error && <Outcome before={order} preview={preview.data} />}
      {typed !== '' && (
        <Failure
          error={preview.error}
          meanings={{ out_of_stock: t('outOfStock', { product, obtainable }) }}
        />
      )}
      <TextField label={t('reason')} {...useFields(form).filled('reason')} maxLength={300} />
      {isStale ? (
        <Notice tone="warning">{t('stale')}</Notice>
      ) : (
        !preview.error && <Failure error={edit.error} />
      )}
      <Actions>
        {isStale ? (
          <Button onClick={startAgain}>{t('startAgain')}</Button>
        ) : (
          <Button type="submit" disabled={!isCurrent || !preview.isSuccess || edit.isPending}>
            {t('submit')}
          </Button>
        )}
        <ButtonLink look="quiet" to={`/admin/orders/${order.id}`}>
          {t('back')}
        </ButtonLink>
      </Actions>
    </Panel>
  );
  return (
    <FormProvider {...form}>
      <StackedForm {...unsaved} onSubmit={submit}>
        <Columns aside={outcome}>
          <Panel>
            <KeptLines items={view.items} />
            <LinesEditor legend={t('add')} />
          </Panel>
          <Panel>
            <DeliveryFields order={order} />
          </Panel>
        </Columns>
      </StackedForm>
    </FormProvider>
  );
}

export default function EditOrderPage(): ReactNode {
  const t = useEditText();
  const { orderId = '' } = useParams();
  const query = useRead(api('GET /admin/orders/:orderId', { params: { orderId } }), {
    refetchInterval: 10_000,
  });
  const { data, isFetchedAfterMount } = query;
  return (
    <Page title={t('title', { id: orderId })} lead={t('lead')} size="dense">
      {data && isFetchedAfterMount ? <EditForm key={orderId} current={data} /> : <ReadState query={query} />}
    </Page>
  );
}
