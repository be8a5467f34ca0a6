import type { Quote } from '@rigshop/contracts/orders';
import { ApiFailure, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { StackedForm } from '@rigshop/ui/fields';
import { Columns, Hint, Page, Panel } from '@rigshop/ui/layout';
import { isShort, LineProblem } from '@rigshop/ui/line-problem';
import { OrderSummary } from '@rigshop/ui/order';
import { useUnsaved } from '@rigshop/ui/unsaved';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { CustomerFill } from '../../customers/customer-finder';
import { LinesEditor, PriceReasonField } from '../lines/lines-editor';
import { useEntry } from '../use-entry';
import { CustomerFields, HandoverFields } from './order-fields';
import { EMPTY, toOrder, type Typed } from './order-values';
import { useQuote } from './use-quote';

function QuoteSummary({ quote }: { quote: Quote }): ReactNode {
  const { t } = useTranslation('admin');
  const lines = quote.lines.map((line) => ({
    ...line,
    note: isShort(line) ? (
      <Notice tone="warning">{t('newOrder.obtainable', { units: line.obtainable })}</Notice>
    ) : (
      <LineProblem line={line} />
    ),
  }));
  const problem = quote.coupon?.problem;
  return (
    <>
      <OrderSummary lines={lines} totals={{ ...quote, couponCode: quote.coupon?.code ?? null }} />
      <Failure error={problem && new ApiFailure(422, { code: problem, message: '' })} />
      {quote.aboveCashCeiling && <Hint>{t('payments.aboveCeiling')}</Hint>}
    </>
  );
}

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
      {quote.data ? <QuoteSummary quote={quote.data} /> : <Hint>{t('newOrder.noProducts')}</Hint>}
      <Failure error={quote.error} onRetry={quote.refetch} />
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
            <Panel>
              <LinesEditor legend={t('order.products')} />
              <PriceReasonField />
            </Panel>
            <Panel title={t('orders.customer')}>
              <CustomerFill withShipping />
              <CustomerFields />
            </Panel>
            <Panel title={t('orders.method')}>
              <HandoverFields quote={quote.data} isCurrent={isCurrent} />
            </Panel>
          </Columns>
        </StackedForm>
      </FormProvider>
    </Page>
  );
}
