import { useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { StackedForm } from '@rigshop/ui/fields';
import { Columns, Page, Panel } from '@rigshop/ui/layout';
import { useUnsaved } from '@rigshop/ui/unsaved';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { useEntry } from '../use-entry';
import { OrderPanels, QuoteSummary } from './order-form';
import { EMPTY, toOrder, type Typed } from './order-values';
import { useQuote } from './use-quote';

export function NewOrderPage(): ReactNode {
  const { t } = useTranslation('admin');
  const form = useForm<Typed>({ defaultValues: EMPTY });
  const { quote, isCurrent } = useQuote(form.control);
  const unsaved = useUnsaved();
  const place = useEntry(form, (typed, idempotencyKey) =>
    api('POST /admin/orders', { body: toOrder(typed, quote.data?.total), idempotencyKey }),
  );
  const submit = form.handleSubmit((typed) => place.mutate(typed, { onError: () => void quote.refetch() }));

  const summary = (
    <Panel title={t('orders.total')}>
      <QuoteSummary quote={quote} />
      <Failure error={place.error} />
      <Button type="submit" disabled={!isCurrent || place.isPending}>
        {t('newOrder.submit')}
      </Button>
    </Panel>
  );
  return (
    <Page title={t('newOrder.title')} lead={t('newOrder.lead')} size="dense">
      <FormProvider {...form}>
        <StackedForm {...unsaved} onSubmit={submit}>
          <Columns aside={summary}>
            <OrderPanels legend={t('order.products')} quote={quote} isCurrent={isCurrent} />
          </Columns>
        </StackedForm>
      </FormProvider>
    </Page>
  );
}
