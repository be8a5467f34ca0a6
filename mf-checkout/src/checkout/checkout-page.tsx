import type { Quote } from '@rigshop/contracts/orders';
import {
  ApiFailure,
  Navigate,
  sendJson,
  showToast,
  toCartLines,
  useCart,
  useLanguage,
  useSettings,
  useTranslation,
} from '@rigshop/shell-api';
import { bookingPath } from '@rigshop/ui/booking-path';
import { Button, ButtonLink } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Loading, Notice } from '@rigshop/ui/feedback';
import { StackedForm } from '@rigshop/ui/fields';
import { Columns, Page, Panel } from '@rigshop/ui/layout';
import { isShort, LineProblem } from '@rigshop/ui/line-problem';
import { OrderSummary } from '@rigshop/ui/order';
import { keepPreviousData, useMutation, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { FormProvider, useForm, useWatch, type Control } from 'react-hook-form';
import { fieldOf, toOrderRequest, type CheckoutForm } from './checkout-form';
import { forgetCheckout, savedForm, saveForm } from './saved-checkout';
import { sendOrder } from './send-order';
import { BillingSection, ContactSection, DeliverySection, PaymentSection } from './sections';

function useQuote(control: Control<CheckoutForm>): UseQueryResult<Quote> {
  const items = useCart((cart) => cart.items);
  const [deliveryMethod, county, asCompany] = useWatch({
    control,
    name: ['deliveryMethod', 'shipping.county', 'asCompany'],
  });
  const request = { cartItems: toCartLines(items), deliveryMethod, county, asCompany };
  return useQuery({
    queryKey: ['quote', request, useLanguage()],
    queryFn: () => sendJson<Quote>('/api/quotes', request),
    enabled: items.length > 0,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

function QuotedLines({ quote }: { quote: Quote }): ReactNode {
  const { t } = useTranslation('checkout');
  const items = useCart((cart) => cart.items);
  const lines = quote.lines.map((line) => ({
    ...line,
    name: line.name || (items.find(({ id, type }) => id === line.id && type === line.type)?.name ?? ''),
    note: <LineProblem line={line} />,
  }));
  return (
    <>
      <OrderSummary lines={lines} totals={quote} />
      {quote.lines.some(isShort) && (
        <ButtonLink look="secondary" to="/cart">
          {t('summary.edit')}
        </ButtonLink>
      )}
    </>
  );
}

export function CheckoutPage(): ReactNode {
  const { t } = useTranslation('checkout');
  const { items, clear } = useCart();
  const { shop, bank } = useSettings();
  const form = useForm<CheckoutForm>({
    defaultValues: { ...savedForm(), ...(!bank.iban && { paymentMethod: 'cash' }) },
    mode: 'onTouched',
  });
  const quote = useQuote(form.control);
  useEffect(
    () => form.subscribe({ formState: { values: true }, callback: ({ values }) => saveForm(values) }),
    [form],
  );

  const place = useMutation({
    // The total on the screen goes along, so the buyer is never charged another.
    mutationFn: (values: CheckoutForm) =>
      sendOrder({ ...toOrderRequest(values, toCartLines(items)), expectedTotal: quote.data?.total }),
    onSuccess({ request, wasEarlier }) {
      forgetCheckout();
      if (wasEarlier) showToast(t('summary.alreadyPlaced'));
      if (JSON.stringify(request.cartItems) === JSON.stringify(toCartLines(items))) clear();
    },
    async onError(error) {
      // With no clear refusal the order may exist, so nothing changes and the same request can be sent again.
      if (!(error instanceof ApiFailure) || error.status === 0 || error.status >= 500) return;
      for (const name of Object.keys(error.fields).flatMap((path) => fieldOf(path) ?? [])) {
        form.setError(name, { message: 'refused' }, { shouldFocus: true });
      }
      await quote.refetch();
    },
  });

  if (place.data) {
    const page = place.data.order.paymentMethod === 'banktransfer' ? 'bank-transfer' : 'order-confirmation';
    return <Navigate to={`/${page}/${place.data.order.id}`} replace />;
  }
  if (items.length === 0) return place.isPending ? <Loading /> : <Navigate to="/cart" replace />;

  const [first] = items;
  if (first && items.every(({ type }) => type === 'service'))
    return <Navigate to={bookingPath(first.id)} replace />;

  const summary = (
    <Panel title={t('summary.title')}>
      {quote.data ? <QuotedLines quote={quote.data} /> : !quote.error && <Loading />}
      <Failure error={quote.error} onRetry={quote.refetch} />
      <Failure error={place.error} />
      <Button type="submit" disabled={!quote.data || quote.isPlaceholderData || place.isPending}>
        {t(place.isPending ? 'summary.placing' : 'summary.place')}
      </Button>
    </Panel>
  );
  return (
    <Page title={t('title')}>
      {shop.notOperationalNotice && <Notice tone="warning">{t('notOperational')}</Notice>}
      <FormProvider {...form}>
        <StackedForm onSubmit={(event) => void form.handleSubmit((values) => place.mutate(values))(event)}>
          <Columns aside={summary}>
            <ContactSection />
            <DeliverySection />
            <BillingSection />
            <PaymentSection aboveCashCeiling={quote.data?.aboveCashCeiling ?? false} />
          </Columns>
        </StackedForm>
      </FormProvider>
    </Page>
  );
}
