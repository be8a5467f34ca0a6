import { Link, useCart, useTranslation, type CartItem } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Button, ButtonLink } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Empty, Loading } from '@rigshop/ui/feedback';
import { Choice, Fields, TextArea } from '@rigshop/ui/fields';
import { Columns, Hint, Page, Panel, Title } from '@rigshop/ui/layout';
import { LineProblem } from '@rigshop/ui/line-problem';
import { OrderSummary } from '@rigshop/ui/order';
import { useOrderText } from '@rigshop/ui/order-texts';
import { useRead } from '@rigshop/ui/queries';
import { SendFailure } from '@rigshop/ui/send-failure';
import { keepPreviousData, useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import { EMPTY_FORM, toBuyer } from '../checkout/checkout-form';
import { savedCheckout } from '../checkout/saved-checkout';
import { toTypedAddress } from '../forms/address';
import { AddressFields } from '../forms/address-fields';
import type { BuyerForm } from '../forms/buyer';
import { CompanyDetails } from '../forms/company-fields';
import { ContactSection } from '../forms/contact-section';
import { sendOnce } from '../forms/send-once';
import { SendingForm } from '../forms/sending-form';
import { markRefused } from '../forms/use-field';
import { useText } from './texts';

interface Typed extends BuyerForm {
  deliveryMethod: 'pickup' | 'delivery';
  message: string;
}

type Wanted = Pick<CartItem, 'id' | 'quantity'>[];

/** With whatever the buyer has typed at checkout. */
function startingValues(): Typed {
  const checkout = { ...EMPTY_FORM, ...savedCheckout.read().form };
  const deliveryMethod = checkout.deliveryMethod === 'pickup' ? 'pickup' : 'delivery';
  return { ...toBuyer(checkout), asCompany: true, deliveryMethod, message: checkout.notes.slice(0, 1000) };
}

function CartSummary({ cartItems }: { cartItems: Wanted }): ReactNode {
  const deliveryMethod = useWatch<Typed, 'deliveryMethod'>({ name: 'deliveryMethod' });
  const { data, error, refetch } = useRead(api('POST /quotes', { body: { cartItems, deliveryMethod } }), {
    placeholderData: keepPreviousData,
  });
  if (!data) return error ? <Failure error={error} onRetry={refetch} /> : <Loading />;
  const lines = data.lines.map((line) => ({ ...line, note: <LineProblem line={line} /> }));
  return <OrderSummary lines={lines} totals={{ ...data, couponCode: null }} />;
}

function RequestForm({ cartItems }: { cartItems: Wanted }): ReactNode {
  const [t, orderText, { t: checkout }] = [useText(), useOrderText(), useTranslation('checkout')];
  const form = useForm<Typed>({ defaultValues: startingValues(), mode: 'onTouched' });
  const ask = useMutation({
    mutationFn: ({ billing, asCompany: _always, ...typed }: Typed) =>
      sendOnce('sales-quote', { ...typed, cartItems, billingAddress: toTypedAddress(billing) }, (body) =>
        api('POST /sales-quotes/requests', { body }),
      ),
    onSuccess: () => window.scrollTo(0, 0),
    onError: (error) => markRefused(form, error, (path) => path.replace('billingAddress', 'billing')),
  });
  if (ask.data) {
    const { reply, request } = ask.data;
    return (
      <Empty
        as="h1"
        icon="check"
        title={t('ask.done', reply)}
        text={t('ask.doneText', { email: request.email })}
      >
        <Title>{t('ask.title')}</Title>
        <ButtonLink to="/products">{t('ask.products')}</ButtonLink>
      </Empty>
    );
  }

  const summary = (
    <Panel title={t('ask.cart')}>
      <CartSummary cartItems={cartItems} />
      <Hint>{t('ask.listPrices')}</Hint>
      <SendFailure error={ask.error} meanings={{ not_on_sale: t('ask.notOnSale') }} />
      <Button type="submit" disabled={ask.isPending}>
        {t('ask.submit')}
      </Button>
      <Hint>
        <Link to="/legal/privacy" target="_blank">
          {t('ask.privacy')}
        </Link>
      </Hint>
    </Panel>
  );
  return (
    <Page title={t('ask.title')} lead={t('ask.lead')}>
      <FormProvider {...form}>
        <SendingForm
          sending={ask.isPending && t('ask.sending')}
          onSubmit={form.handleSubmit((typed) => ask.mutate(typed))}
        >
          <Columns aside={summary}>
            <Panel title={t('ask.company')}>
              <CompanyDetails />
              <AddressFields kind="billing" label={t('ask.address')} />
            </Panel>
            <ContactSection of="order" />
            <Panel title={t('ask.wishes')}>
              <Fields label={checkout('delivery.title')}>
                {(['pickup', 'delivery'] as const).map((method) => (
                  <Choice
                    key={method}
                    value={method}
                    icon={method === 'pickup' ? 'store' : 'truck'}
                    label={orderText(`handover.${method}`)}
                    hint={t(`ask.${method}`)}
                    {...form.register('deliveryMethod')}
                  />
                ))}
              </Fields>
              <TextArea label={t('ask.message')} rows={3} maxLength={1000} {...form.register('message')} />
            </Panel>
          </Columns>
        </SendingForm>
      </FormProvider>
    </Page>
  );
}

export function RequestPage(): ReactNode {
  const t = useText();
  const products = useCart((cart) => cart.items).filter(({ type }) => type === 'product');
  if (products.length > 0)
    return <RequestForm cartItems={products.map(({ id, quantity }) => ({ id, quantity }))} />;
  return (
    <Empty as="h1" icon="bag" title={t('ask.noProducts')} text={t('ask.noProductsText')}>
      <Title>{t('ask.title')}</Title>
      <ButtonLink to="/products">{t('ask.products')}</ButtonLink>
    </Empty>
  );
}
