import type { AdminSalesQuote, PaymentMethod, TypedAddress } from '@rigshop/contracts/orders';
import { lei } from '@rigshop/money';
import { isAbroad } from '@rigshop/romania/countries';
import { useNavigate, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { SelectField, TextField } from '@rigshop/ui/fields';
import { Prose } from '@rigshop/ui/layout';
import { paymentMethodName, useOrderText } from '@rigshop/ui/order-texts';
import { AFTER_SAVE } from '@rigshop/ui/unsaved';
import { useState, type ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import { useChangeForm } from '../forms/use-change-form';
import { AddressFields, toFormAddress } from '../orders/address-fields';
import { useText } from './texts';

interface Typed {
  paymentMethod: PaymentMethod;
  shippingAddress: TypedAddress;
  notes: string;
}

/** For a buyer who said yes by phone or by mail. */
export function AcceptForm({ quote }: { quote: AdminSalesQuote }): ReactNode {
  const [t, orderText, { t: admin }] = [useText(), useOrderText(), useTranslation('admin')];
  const navigate = useNavigate();
  const { id, deliveryMethod, billingAddress, prices } = quote;
  // The version that the buyer said yes to, even if a colleague sends another while this is open.
  const [version] = useState(quote.version);
  const needsAddress = deliveryMethod === 'delivery' && !quote.shippingAddress;
  const start: Typed = {
    paymentMethod: 'banktransfer',
    shippingAddress: toFormAddress(isAbroad(billingAddress) ? null : billingAddress),
    notes: '',
  };
  const change = useChangeForm(
    start,
    ({ shippingAddress, ...typed }) =>
      api('POST /admin/sales-quotes/:id/accept', {
        params: { id },
        body: {
          ...typed,
          version,
          expectedWaitDays: prices.waitDays,
          ...(needsAddress && { shippingAddress }),
        },
      }),
    t('accepted'),
    ({ orderId }) => navigate(`/admin/orders/${orderId}`, { state: AFTER_SAVE }),
  );
  const nameOf = (paymentMethod: PaymentMethod): string =>
    paymentMethodName(orderText, { paymentMethod, deliveryMethod });
  return (
    <ChangeForm change={change} submit={admin('newOrder.submit')}>
      <Prose>{t('acceptText', { total: lei(prices.total) })}</Prose>
      <SelectField
        label={orderText('paymentMethod')}
        {...change.field('paymentMethod')}
        options={{
          banktransfer: nameOf('banktransfer'),
          cash: nameOf('cash'),
          ...(quote.email && { paypal: admin('newOrder.online') }),
        }}
      />
      {needsAddress && <Prose>{t('acceptAddress')}</Prose>}
      {needsAddress && <AddressFields name="shippingAddress" label={orderText('shippingAddress')} />}
      <TextField label={t('acceptNotes')} maxLength={500} {...change.field('notes')} />
    </ChangeForm>
  );
}
