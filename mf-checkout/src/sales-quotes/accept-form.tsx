import type { PaymentMethod } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { ApiFailure, showToast, useNavigate, useTranslation } from '@rigshop/shell-api';
import { api, send } from '@rigshop/shell-api/client';
import { Button } from '@rigshop/ui/button';
import { Notice } from '@rigshop/ui/feedback';
import { TextField } from '@rigshop/ui/fields';
import { Columns, Facts, Panel } from '@rigshop/ui/layout';
import { paymentMethodName, useOrderText } from '@rigshop/ui/order-texts';
import { useSalesQuoteText } from '@rigshop/ui/sales-quote';
import { isUnanswered, SendFailure } from '@rigshop/ui/send-failure';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import { AcceptingTerms } from '../checkout/accepting-terms';
import { EMPTY_ADDRESS, toTypedAddress, type FormAddress } from '../forms/address';
import { AddressFields } from '../forms/address-fields';
import { SendingForm } from '../forms/sending-form';
import { markRefused } from '../forms/use-field';
import { MethodChoices, useMethodChoice } from '../payment/method-choices';
import { paymentPath } from '../payment/methods';
import { QuoteTerms, type Terms } from './quote-terms';
import { useText } from './texts';

interface Typed {
  paymentMethod: PaymentMethod;
  shipping: FormAddress;
  notes: string;
}

interface AcceptProps {
  token: string;
  version: number;
  terms: Terms;
  /** Reads the quote again. */
  onRefused: () => Promise<unknown>;
}

export function AcceptForm({ token, version, terms, onRefused }: AcceptProps): ReactNode {
  const [t, quoteText, { t: checkout }] = [useText(), useSalesQuoteText(), useTranslation('checkout')];
  const orderText = useOrderText();
  const navigate = useNavigate();
  const { prices, deliveryMethod, deliverTo } = terms;
  const needsAddress = deliveryMethod === 'delivery' && !deliverTo;
  const form = useForm<Typed>({
    defaultValues: { paymentMethod: 'banktransfer', shipping: EMPTY_ADDRESS, notes: '' },
    mode: 'onTouched',
  });
  const { offered, chosen, isKnown } = useMethodChoice(
    useWatch({ control: form.control, name: 'paymentMethod' }),
  );

  const accept = useMutation({
    mutationFn: ({ shipping, notes }: Typed) => {
      const shippingAddress = needsAddress ? toTypedAddress(shipping) : null;
      const choices = { paymentMethod: chosen, shippingAddress, notes, expectedWaitDays: prices.waitDays };
      return send(api('POST /sales-quotes/accept', { body: { token, version, ...choices } }));
    },
    onSuccess({ orderId, wasAccepted }) {
      if (wasAccepted) showToast(t('wasAccepted'));
      const goesToPay = !wasAccepted && prices.total > 0;
      return navigate(goesToPay ? paymentPath(orderId, chosen) : `/order-confirmation/${orderId}`);
    },
    async onError(error) {
      if (isUnanswered(error)) return;
      markRefused(form, error, (path) => path.replace('shippingAddress', 'shipping'));
      // Any other refusal came before the version was compared, and would bring new terms unannounced.
      if (error instanceof ApiFailure && [409, 422].includes(error.status)) await onRefused();
    },
  });

  const summary = (
    <Panel title={t('summary')}>
      <Facts
        rows={[
          [
            orderText('paymentMethod'),
            paymentMethodName(orderText, { paymentMethod: chosen, deliveryMethod }),
          ],
        ]}
        total={[quoteText('total'), lei(prices.total)]}
      />
      {prices.lines.some(({ isShort }) => isShort) && !accept.error && (
        <Notice tone="warning">{t('short')}</Notice>
      )}
      <SendFailure error={accept.error} />
      <Button type="submit" disabled={!isKnown || accept.isPending}>
        {t('accept')}
      </Button>
      <AcceptingTerms />
    </Panel>
  );
  return (
    <FormProvider {...form}>
      <SendingForm
        sending={accept.isPending && t('accepting')}
        onSubmit={form.handleSubmit((typed) => accept.mutate(typed))}
      >
        <Columns aside={summary}>
          <QuoteTerms terms={terms} />
          {needsAddress && (
            <Panel title={checkout('delivery.address')}>
              <AddressFields kind="shipping" label={checkout('delivery.address')} />
            </Panel>
          )}
          <Panel title={checkout('payment.title')}>
            <MethodChoices
              {...{ offered, chosen, deliveryMethod }}
              aboveCashCeiling={prices.aboveCashCeiling}
              inEuro={undefined}
              onChoose={(method) => form.setValue('paymentMethod', method)}
            />
            <TextField label={t('notes')} maxLength={500} {...form.register('notes')} />
          </Panel>
        </Columns>
      </SendingForm>
    </FormProvider>
  );
}
