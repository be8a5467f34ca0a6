import type { Quote } from '@rigshop/contracts/orders';
import { isRomanianTaxNumber } from '@rigshop/romania/tax-numbers';
import { Navigate, toCartLines, useCart, useSettings, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { bookingPath } from '@rigshop/ui/booking-path';
import { Button, ButtonLink } from '@rigshop/ui/button';
import { formatCharge } from '@rigshop/ui/charge';
import { Failure } from '@rigshop/ui/failure';
import { Loading, Notice } from '@rigshop/ui/feedback';
import { GuaranteeNotice } from '@rigshop/ui/guarantee-notice';
import { Columns, Hint, Page, Panel } from '@rigshop/ui/layout';
import { isShort, LineProblem } from '@rigshop/ui/line-problem';
import { OrderSummary } from '@rigshop/ui/order';
import { useRead } from '@rigshop/ui/queries';
import { SendFailure } from '@rigshop/ui/send-failure';
import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { FormProvider, useForm, useWatch, type Control } from 'react-hook-form';
import { ContactSection } from '../forms/contact-section';
import { SendingForm } from '../forms/sending-form';
import { useMethodChoice } from '../payment/method-choices';
import { AcceptingTerms } from './accepting-terms';
import { EMPTY_FORM, type CheckoutForm } from './checkout-form';
import { CouponField } from './coupon-field';
import { savedCheckout } from './saved-checkout';
import { BillingSection, DeliverySection, PaymentSection } from './sections';
import { usePlaceOrder } from './use-place-order';

function useQuote(control: Control<CheckoutForm>): UseQueryResult<Quote> {
  const items = useCart((cart) => cart.items);
  const [deliveryMethod, locker, express, county, asCompany, couponCode] = useWatch({
    control,
    name: ['deliveryMethod', 'locker', 'express', 'shipping.county', 'asCompany', 'couponCode'],
  });
  const [cui, country] = useWatch({ control, name: ['company.cui', 'billing.country'] });
  const body = {
    cartItems: toCartLines(items),
    deliveryMethod,
    lockerId: locker?.id,
    withLockers: true,
    express,
    county,
    asCompany,
    cui: asCompany && isRomanianTaxNumber(cui, { country }) ? cui : null,
    couponCode: couponCode || null,
  };
  return useRead(api('POST /quotes', { body }), {
    enabled: items.some(({ type }) => type === 'product'),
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
      <OrderSummary lines={lines} totals={{ ...quote, couponCode: quote.coupon?.code ?? null }} />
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
  const items = useCart((cart) => cart.items);
  const { shop, delivery } = useSettings();
  const form = useForm<CheckoutForm>({
    defaultValues: { ...EMPTY_FORM, ...savedCheckout.read().form },
    mode: 'onTouched',
  });
  useEffect(
    () =>
      form.subscribe({
        formState: { values: true },
        callback: ({ values }) => savedCheckout.change({ form: values }),
      }),
    [form],
  );
  const quote = useQuote(form.control);
  const place = usePlaceOrder(form, quote);
  const { offered, chosen, isKnown } = useMethodChoice(
    useWatch({ control: form.control, name: 'paymentMethod' }),
  );
  const toLocker = useWatch({ control: form.control, name: 'deliveryMethod' }) === 'locker';

  if (!items.some(({ type }) => type === 'product')) {
    if (place.isPending || place.isSuccess) return <Loading />;
    return <Navigate to={items[0] ? bookingPath(items[0].id) : '/cart'} replace />;
  }

  const current = quote.isPlaceholderData ? undefined : quote.data;
  const inEuro = quote.data && { amount: quote.data.totalInEuro, currency: 'EUR' as const };
  function submit(values: CheckoutForm): void {
    if (current?.coupon?.problem) form.setFocus('typedCoupon');
    else
      place.mutate({
        ...values,
        paymentMethod: chosen,
        express: values.express && delivery.expressFee !== null,
      });
  }

  const summary = (
    <>
      <Panel>
        <CouponField coupon={current?.coupon ?? null} />
      </Panel>
      <Panel title={t('summary.title')}>
        {quote.data ? <QuotedLines quote={quote.data} /> : !quote.error && <Loading />}
        {chosen === 'paypal' && !!inEuro?.amount && (
          <Hint>{t('payment.inEuro', { amount: formatCharge(inEuro) })}</Hint>
        )}
        <Failure error={quote.error} onRetry={quote.refetch} />
        <SendFailure error={place.error} meanings={{ internal_error: t('summary.failed') }} />
        <Button type="submit" disabled={!current || !isKnown || place.isPending}>
          {t('summary.place')}
        </Button>
        <AcceptingTerms />
      </Panel>
      <ButtonLink look="quiet" icon="mail" to="/quote-request">
        {t('summary.askQuote')}
      </ButtonLink>
    </>
  );
  return (
    <Page title={t('title')}>
      {shop.notOperationalNotice && <Notice tone="warning">{t('notOperational')}</Notice>}
      <FormProvider {...form}>
        <SendingForm sending={place.isPending && t('summary.placing')} onSubmit={form.handleSubmit(submit)}>
          <Columns aside={summary}>
            <ContactSection of={toLocker ? 'locker' : 'order'} />
            <DeliverySection quote={quote.data} isCurrent={!!current} isRamburs={chosen === 'cash'} />
            <BillingSection />
            <PaymentSection {...{ offered, chosen, inEuro }} quote={quote.data} />
            <GuaranteeNotice />
          </Columns>
        </SendingForm>
      </FormProvider>
    </Page>
  );
}
