import type {
  AdminOrderWithItems,
  PaymentMethod,
  Quote,
  StaffOrder,
  TypedAddress,
} from '@rigshop/contracts/orders';
import { COUNTIES } from '@rigshop/romania/counties';
import { isCui } from '@rigshop/romania/identifiers';
import { ApiFailure, sendJson, useLanguage, useNavigate, useTranslation } from '@rigshop/shell-api';
import { Button } from '@rigshop/ui/button';
import { Failure } from '@rigshop/ui/failure';
import { Notice } from '@rigshop/ui/feedback';
import { Checkbox, Choice, Fields, SelectField, StackedForm, TextArea, TextField } from '@rigshop/ui/fields';
import { Columns, Hint, Page, Panel } from '@rigshop/ui/layout';
import { OrderSummary } from '@rigshop/ui/order';
import { paymentMethodName, useOrderTexts } from '@rigshop/ui/order-texts';
import { randomKey } from '@rigshop/ui/random-key';
import { keepPreviousData, useMutation, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { FormProvider, useForm, useFormContext, useFormState, useWatch, type Control } from 'react-hook-form';
import { isWholeBetween } from '../forms/change-form';
import { useSettled } from '../forms/use-settled';
import { PartsFields, toParts, type TypedPart } from '../jobs/parts-fields';
import { isWritten } from './customer-panel';

const METHODS: PaymentMethod[] = ['cash', 'banktransfer', 'paypal'];
const NO_ADDRESS = { address: '', city: '', county: '' };

interface Typed extends Pick<
  StaffOrder,
  'fullName' | 'phone' | 'email' | 'language' | 'deliveryMethod' | 'paymentMethod' | 'notes'
> {
  parts: TypedPart[];
  couponCode: string;
  shippingAddress: TypedAddress;
  hasBilling: boolean;
  billingAddress: TypedAddress;
  asCompany: boolean;
  company: { name: string; cui: string; registerNumber: string };
}

const EMPTY: Typed = {
  parts: [],
  couponCode: '',
  fullName: '',
  phone: '',
  email: '',
  language: 'ro',
  deliveryMethod: 'pickup',
  paymentMethod: 'cash',
  notes: '',
  shippingAddress: NO_ADDRESS,
  hasBilling: false,
  billingAddress: NO_ADDRESS,
  asCompany: false,
  company: { name: '', cui: '', registerNumber: '' },
};

/** Someone who pays at the counter and wants no invoice need not give a name. */
function mayBeNameless({ deliveryMethod, paymentMethod, hasBilling }: Typed): boolean {
  return deliveryMethod === 'pickup' && paymentMethod === 'cash' && !hasBilling;
}

function toOrder(typed: Typed, expectedTotal: number | undefined): StaffOrder {
  const { parts, hasBilling, asCompany, ...given } = typed;
  return {
    ...given,
    fullName: given.fullName.trim() || 'Client în magazin',
    email: given.email.trim(),
    couponCode: given.couponCode.trim() || null,
    items: toParts(parts),
    shippingAddress: given.deliveryMethod === 'delivery' ? given.shippingAddress : null,
    billingAddress: hasBilling ? given.billingAddress : null,
    company: hasBilling && asCompany ? given.company : null,
    expectedTotal,
  };
}

/** `isCurrent` is false while the quote is still for what was typed a moment ago. */
function useQuote(control: Control<Typed>): { quote: UseQueryResult<Quote>; isCurrent: boolean } {
  const [parts, deliveryMethod, { city, county }, hasBilling, asCompany, couponCode] = useWatch({
    control,
    name: ['parts', 'deliveryMethod', 'shippingAddress', 'hasBilling', 'asCompany', 'couponCode'],
  });
  const cartItems = toParts(parts.filter(({ quantity }) => isWholeBetween(1, 999)(quantity))).map(
    ({ productId, quantity }) => ({ id: productId, quantity }),
  );
  const wanted = {
    cartItems,
    deliveryMethod,
    city,
    county,
    asCompany: hasBilling && asCompany,
    couponCode: couponCode.trim() || null,
  };
  const typed = cartItems.length > 0 ? JSON.stringify(wanted) : '';
  const asked = useSettled(typed);
  const quote = useQuery({
    queryKey: ['quote', asked, useLanguage()],
    queryFn: () => sendJson<Quote>('/api/quotes', JSON.parse(asked)),
    enabled: asked !== '',
    placeholderData: asked === '' ? undefined : keepPreviousData,
  });
  return { quote, isCurrent: typed === asked && !quote.isPlaceholderData && !quote.isPending };
}

function AddressFields({
  name,
  label,
}: {
  name: 'shippingAddress' | 'billingAddress';
  label: string;
}): ReactNode {
  const { t } = useTranslation('admin');
  const { register, control } = useFormContext<Typed>();
  const errors = useFormState({ control }).errors[name];
  const field = (part: keyof TypedAddress): { label: string; error?: string } => ({
    label: t(`correction.${part}`),
    error: errors?.[part] && t('required'),
    ...register(`${name}.${part}`, { validate: isWritten }),
  });
  return (
    <Fields label={label}>
      <TextField wide maxLength={150} autoComplete="off" {...field('address')} />
      <SelectField {...field('county')}>
        <option value="">{t('newOrder.chooseCounty')}</option>
        {Object.values(COUNTIES).map((county) => (
          <option key={county}>{county}</option>
        ))}
      </SelectField>
      <TextField maxLength={50} autoComplete="off" {...field('city')} />
    </Fields>
  );
}

function CustomerFields(): ReactNode {
  const { t } = useTranslation('admin');
  const texts = useOrderTexts();
  const { register, control } = useFormContext<Typed>();
  const { errors } = useFormState({ control });
  return (
    <Fields>
      <TextField
        label={texts.name}
        maxLength={200}
        autoComplete="off"
        error={errors.fullName && t('walkIn.needsName')}
        {...register('fullName', {
          validate: (typed, all) => isWritten(typed) || (!typed.trim() && mayBeNameless(all)),
        })}
      />
      <TextField
        label={texts.phone}
        type="tel"
        maxLength={30}
        autoComplete="off"
        error={errors.phone && t('walkIn.needsPhone')}
        {...register('phone', {
          validate: (typed, all) =>
            typed.trim().length >= 6 || (!typed.trim() && all.deliveryMethod === 'pickup'),
        })}
      />
      <TextField
        label={t('walkIn.email')}
        type="email"
        maxLength={100}
        autoComplete="off"
        error={errors.email && (errors.email.message || t('walkIn.invalidEmail'))}
        {...register('email', {
          validate: (typed, all) =>
            typed.trim() !== '' || all.paymentMethod !== 'paypal' || t('newOrder.needsEmail'),
        })}
      />
      <SelectField label={t('walkIn.language')} {...register('language')}>
        <option value="ro">Română</option>
        <option value="en">English</option>
      </SelectField>
    </Fields>
  );
}

function HandoverFields(): ReactNode {
  const { t } = useTranslation('admin');
  const texts = useOrderTexts();
  const { register, control } = useFormContext<Typed>();
  const { errors } = useFormState({ control });
  const [deliveryMethod, hasBilling, asCompany] = useWatch({
    control,
    name: ['deliveryMethod', 'hasBilling', 'asCompany'],
  });
  return (
    <>
      <Fields label={texts.delivery}>
        {(['pickup', 'delivery'] as const).map((method) => (
          <Choice
            key={method}
            label={texts.handover[method]}
            hint={t(`newOrder.${method}`)}
            icon={method === 'pickup' ? 'store' : 'truck'}
            value={method}
            {...register('deliveryMethod')}
          />
        ))}
      </Fields>
      {deliveryMethod === 'delivery' && (
        <AddressFields name="shippingAddress" label={texts.shippingAddress} />
      )}
      <Checkbox label={t(`newOrder.billing.${deliveryMethod}`)} {...register('hasBilling')} />
      {hasBilling && (
        <>
          <AddressFields name="billingAddress" label={texts.billingAddress} />
          <Checkbox label={t('correction.asCompany')} {...register('asCompany')} />
        </>
      )}
      {hasBilling && asCompany && (
        <Fields>
          <TextField
            wide
            label={t('correction.companyName')}
            maxLength={200}
            error={errors.company?.name && t('required')}
            {...register('company.name', { validate: isWritten })}
          />
          <TextField
            label="CUI"
            maxLength={20}
            error={errors.company?.cui && t('correction.invalidCui')}
            {...register('company.cui', { validate: isCui })}
          />
          <TextField
            label={t('correction.registerNumber')}
            maxLength={30}
            {...register('company.registerNumber')}
          />
        </Fields>
      )}
      <Fields>
        <SelectField label={texts.paymentMethod} {...register('paymentMethod')}>
          {METHODS.map((paymentMethod) => (
            <option key={paymentMethod} value={paymentMethod}>
              {paymentMethod === 'paypal'
                ? t('newOrder.online')
                : paymentMethodName(texts, { paymentMethod, deliveryMethod })}
            </option>
          ))}
        </SelectField>
        <TextField
          label={t('newOrder.coupon')}
          maxLength={40}
          autoComplete="off"
          {...register('couponCode')}
        />
        <TextArea wide label={t('newOrder.notes')} maxLength={2000} {...register('notes')} />
      </Fields>
    </>
  );
}

function QuoteSummary({ quote }: { quote: Quote }): ReactNode {
  const { t } = useTranslation('admin');
  const lines = quote.lines.map((line) => ({
    ...line,
    note: line.obtainable < line.quantity && (
      <Notice tone="warning">{t('newOrder.obtainable', { units: line.obtainable })}</Notice>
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
  const navigate = useNavigate();
  const [idempotencyKey] = useState(randomKey);
  const form = useForm<Typed>({ defaultValues: EMPTY });
  const { quote, isCurrent } = useQuote(form.control);
  const place = useMutation({
    mutationFn: (typed: Typed) =>
      sendJson<AdminOrderWithItems>('/api/admin/orders', toOrder(typed, quote.data?.total), {
        idempotencyKey,
      }),
    onSuccess: ({ order }) => navigate(`/admin/orders/${order.id}`),
    onError(error) {
      void quote.refetch();
      for (const name of ['email', 'phone', 'fullName'] as const)
        if (error instanceof ApiFailure && name in error.fields)
          form.setError(name, {}, { shouldFocus: true });
    },
  });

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
        <StackedForm onSubmit={(event) => void form.handleSubmit((typed) => place.mutate(typed))(event)}>
          <Columns aside={summary}>
            <Panel>
              <PartsFields legend={t('order.products')} />
            </Panel>
            <Panel title={t('orders.customer')}>
              <CustomerFields />
            </Panel>
            <Panel title={t('orders.method')}>
              <HandoverFields />
            </Panel>
          </Columns>
        </StackedForm>
      </FormProvider>
    </Page>
  );
}
