import { isRealName } from '@rigshop/contracts/names';
import type { AdminOrderWithItems } from '@rigshop/contracts/orders';
import type { NewRefund } from '@rigshop/contracts/payments';
import { lei, minus, toBani, toRon } from '@rigshop/money';
import { Link, showToast, useNavigate, useParams, useSearchParams } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { StackedForm } from '@rigshop/ui/fields';
import { Columns, Facts, Hint, Page, Panel } from '@rigshop/ui/layout';
import { useRead, write } from '@rigshop/ui/queries';
import { randomKey } from '@rigshop/ui/random-key';
import { pickedUnits, UnitPicker } from '@rigshop/ui/unit-picker';
import { AFTER_SAVE, useUnsaved } from '@rigshop/ui/unsaved';
import { keepPreviousData, useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { ReadState } from '../../lists/read-state';
import { WayFields, type Way } from '../../money/refund-form';
import { toFormAddress } from '../address-fields';
import { NO_COMPANY } from '../company-fields';
import { OrderPanels, QuoteSummary } from '../new/order-form';
import { EMPTY, toOrder, type Typed } from '../new/order-values';
import { useQuote } from '../new/use-quote';
import { useExchangeText } from './texts';

function forSameBuyer({ order, addresses }: AdminOrderWithItems): Typed {
  const { fullName, email, contactPhone: phone, company, language } = order;
  return {
    ...EMPTY,
    fullName: isRealName(fullName) ? fullName : '',
    email,
    phone,
    language,
    shippingAddress: toFormAddress(addresses.customer),
    hasBilling: addresses.billing !== null,
    billingAddress: toFormAddress(addresses.billing),
    asCompany: company !== null,
    company: company ?? NO_COMPANY,
  };
}

/** The new order comes first, so that nothing is refunded for goods that cannot be had. */
function ExchangeForm({ view }: { view: AdminOrderWithItems }): ReactNode {
  const t = useExchangeText();
  const navigate = useNavigate();
  const unsaved = useUnsaved();
  const form = useForm<Typed>({ defaultValues: forSameBuyer(view) });
  const { quote, isCurrent } = useQuote(form.control);
  const [idempotencyKey] = useState(randomKey);
  const [picked, setPicked] = useState<NewRefund['lines']>();
  const [chosenWay, setWay] = useState<Way>();
  const [entered, setEntered] = useState<{ id: string; total: number }>();
  const params = { orderId: view.order.id };
  const returnId = useSearchParams()[0].get('return') ?? undefined;
  // The buyer keeps their order, so its delivery is not given back.
  const ofReturn = view.returns.find(({ id }) => id === returnId)?.lines;
  const credit = useRead(
    api('POST /admin/payments/:orderId/refund-previews', {
      params,
      body: { lines: picked ?? ofReturn ?? [] },
    }),
    { placeholderData: keepPreviousData, refetchInterval: false, gcTime: 0 },
  );
  const lines = (credit.data?.lines ?? []).flatMap(({ line, quantity, left }) => {
    const name = view.items.find((item) => item.line === line)?.name;
    const shown = picked ? (picked.find((each) => each.line === line)?.quantity ?? 0) : quantity;
    return name === undefined ? [] : { line, name, most: left, quantity: shown };
  });
  const { amount = 0, offDebt = 0, suggestedMethod } = credit.data ?? {};
  const total = entered?.total ?? quote.data?.total;
  const difference = toRon(minus(toBani(total ?? 0), toBani(amount)));
  const way = chosenWay ?? { method: suggestedMethod ?? undefined, reference: '' };

  const exchange = useMutation({
    async mutationFn(typed: Typed) {
      const order =
        entered ??
        (await write(api('POST /admin/orders', { body: toOrder(typed, total), idempotencyKey }))).order;
      setEntered(order);
      const body = { lines: pickedUnits(lines), returnId, ...way, toOrder: order.id, expectedAmount: amount };
      await write(api('POST /admin/payments/:orderId/refunds', { params, body, idempotencyKey }));
      return order;
    },
    onSuccess({ id }) {
      showToast(t('done'));
      return navigate(`/admin/orders/${id}`, { state: AFTER_SAVE });
    },
    onError: () => Promise.all([quote.refetch(), credit.refetch()]),
  });

  if (!credit.data) return <ReadState query={credit} />;
  if (lines.length === 0 && exchange.isIdle) return <Notice tone="info">{t('nothing')}</Notice>;
  const isReady = total !== undefined && pickedUnits(lines).length > 0;
  const summary = (
    <Panel title={t('difference')}>
      <QuoteSummary quote={quote} />
      {isReady && (
        <Facts
          rows={[
            [t('credit'), amount > 0 && `−${lei(amount)}`],
            [t('offDebt'), offDebt > 0 && lei(offDebt)],
          ]}
          total={difference < 0 ? [t('goesBack'), lei(-difference)] : [t('owed'), lei(difference)]}
        />
      )}
      {isReady && difference < 0 && (
        <WayFields way={way} onChange={setWay} withProvider={!suggestedMethod || !way.method} />
      )}
      {isReady && difference < 0 && way.method && (
        <Notice tone="warning">{t('youSend', { amount: lei(-difference) })}</Notice>
      )}
      <Hint>{t(pickedUnits(lines).length > 0 ? 'follows' : 'pickUnits')}</Hint>
      <Failure error={exchange.error} />
      {entered && exchange.isError && (
        <Notice tone="warning">
          {t('halfDone', { id: entered.id })} <Link to={`/admin/orders/${entered.id}`}>{t('openNew')}</Link>
        </Notice>
      )}
      <Button
        type="submit"
        disabled={!isReady || !isCurrent || credit.isPlaceholderData || exchange.isPending}
      >
        {t('submit')}
      </Button>
    </Panel>
  );
  return (
    <FormProvider {...form}>
      <StackedForm {...unsaved} onSubmit={form.handleSubmit((typed) => exchange.mutate(typed))}>
        <Columns aside={summary}>
          <Panel>
            <UnitPicker
              label={t('comesBack')}
              lines={lines}
              onChange={(line, quantity) =>
                setPicked(
                  pickedUnits(lines.map((each) => (each.line === line ? { ...each, quantity } : each))),
                )
              }
            />
          </Panel>
          {!(entered && exchange.isError) && (
            <OrderPanels legend={t('instead')} quote={quote} isCurrent={isCurrent} />
          )}
        </Columns>
      </StackedForm>
    </FormProvider>
  );
}

export default function ExchangePage(): ReactNode {
  const t = useExchangeText();
  const { orderId = '' } = useParams();
  const query = useRead(api('GET /admin/orders/:orderId', { params: { orderId } }));
  return (
    <Page title={t('title', { id: orderId })} lead={t('lead')} size="dense">
      {query.data ? <ExchangeForm key={orderId} view={query.data} /> : <ReadState query={query} />}
    </Page>
  );
}
