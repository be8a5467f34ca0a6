import type { AdminSalesQuote } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { ApiFailure, showToast, useNavigate, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { Failure, hasCode } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { StackedForm } from '@rigshop/ui/fields';
import { Columns, Facts, Hint, Panel, Prose } from '@rigshop/ui/layout';
import { randomKey } from '@rigshop/ui/random-key';
import { SalesQuoteTotals, useSalesQuoteText } from '@rigshop/ui/sales-quote';
import { AFTER_SAVE, useUnsaved } from '@rigshop/ui/unsaved';
import { useChange } from '@rigshop/ui/use-change';
import { useState, type ReactNode } from 'react';
import { FormProvider, get, useForm, type FieldPath } from 'react-hook-form';
import { LinesEditor, PriceReasonField } from '../../orders/lines/lines-editor';
import { useText } from '../texts';
import { FromBuild, FromCart } from './line-sources';
import { BuyerPanels, TermsPanel } from './quote-fields';
import { toQuote, type Typed } from './quote-values';
import { usePreview } from './use-preview';

function Prices({ prices }: { prices: AdminSalesQuote['prices'] }): ReactNode {
  const t = useSalesQuoteText();
  const namesOf = (mark: 'isShort' | 'reverseCharge'): string =>
    [...new Set(prices.lines.filter((line) => line[mark]).map(({ name }) => name))].join(', ');
  return (
    <>
      {prices.delivery.total > 0 && <Facts rows={[[t('delivery'), lei(prices.delivery.total)]]} />}
      <SalesQuoteTotals prices={prices} />
      {namesOf('reverseCharge') && <Hint>{`${t('reverseCharge')}: ${namesOf('reverseCharge')}`}</Hint>}
      {namesOf('isShort') && <Notice tone="warning">{`${t('short')}: ${namesOf('isShort')}`}</Notice>}
    </>
  );
}

interface FormProps {
  start: Typed;
  revises?: AdminSalesQuote;
}

export function QuoteForm({ start, revises }: FormProps): ReactNode {
  const [t, quoteText, { t: admin }] = [useText(), useSalesQuoteText(), useTranslation('admin')];
  const navigate = useNavigate();
  const form = useForm<Typed>({ defaultValues: start });
  // The version that the form was filled from, whatever is read later.
  const [{ version, idempotencyKey }] = useState(() => ({
    version: revises?.version ?? 0,
    idempotencyKey: randomKey(),
  }));
  const { preview, isCurrent } = usePreview(form.control, revises?.id);
  const unsaved = useUnsaved();
  const save = useChange(
    (typed: Typed) => {
      const body = toQuote(typed, preview.data?.total);
      return revises
        ? api('PUT /admin/sales-quotes/:id', { params: { id: revises.id }, body: { ...body, version } })
        : api('POST /admin/sales-quotes', { body, idempotencyKey });
    },
    undefined,
    ({ id, state }) => {
      showToast(state === 'sent' ? admin('mails.queued') : t('saved'));
      return navigate(`/admin/sales-quotes/${id}`, { state: AFTER_SAVE });
    },
  );
  function onError(error: Error): void {
    const refused = Object.keys(error instanceof ApiFailure ? error.fields : {}) as FieldPath<Typed>[];
    for (const name of refused.filter((path) => typeof get(form.getValues(), path) === 'string'))
      form.setError(name, {}, { shouldFocus: true });
    void preview.refetch();
  }
  function submit(send: boolean): void {
    form.setValue('send', send);
    void form.handleSubmit((typed) => save.mutate(typed, { onError }))();
  }

  const failure = preview.error ?? save.error;
  const offSale = hasCode(failure, 'not_on_sale') && failure instanceof ApiFailure ? failure.fields : {};
  const names = form
    .getValues('lines')
    .flatMap(({ productId, name }) => (`product.${productId}` in offSale ? name : []));
  const isBusy = !isCurrent || !!preview.error || save.isPending;
  const summary = (
    <Panel title={quoteText('total')}>
      {preview.data ? <Prices prices={preview.data} /> : !preview.error && <Hint>{t('noLines')}</Hint>}
      <Failure
        error={failure}
        onRetry={
          hasCode(preview.error, 'unavailable') || hasCode(preview.error, 'network')
            ? preview.refetch
            : undefined
        }
        meanings={{
          price_changed: t('totalChanged'),
          not_on_sale: t('offSale', { names: names.join(', ') }),
        }}
      />
      <Button icon="mail" disabled={isBusy} onClick={() => submit(true)}>
        {t('saveAndSend')}
      </Button>
      <Button look="secondary" disabled={isBusy} onClick={() => submit(false)}>
        {t('save')}
      </Button>
    </Panel>
  );
  // No button submits, so that Enter in a field neither mails a half-made quote nor takes a sent one back.
  return (
    <FormProvider {...form}>
      <StackedForm {...unsaved} onSubmit={(event) => event.preventDefault()}>
        <Columns aside={summary}>
          {revises?.message && (
            <Panel title={t('message')}>
              <Prose>{revises.message}</Prose>
            </Panel>
          )}
          <Panel>
            <LinesEditor legend={quoteText('lines')} />
            <Hint>{t('withVat')}</Hint>
            <FromCart />
            <FromBuild />
            <PriceReasonField />
          </Panel>
          <BuyerPanels />
          <TermsPanel />
        </Columns>
      </StackedForm>
    </FormProvider>
  );
}
