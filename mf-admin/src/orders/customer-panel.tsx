import { ADDRESS_FLAGS, goesByCourier, isVoid } from '@rigshop/contracts/order-rules';
import { lei } from '@rigshop/money';
import { ApiFailure, useTranslation } from '@rigshop/shell-api';
import type { BodyOf } from '@rigshop/shell-api/client';
import { Actions } from '@rigshop/ui/button';
import { DialogButton } from '@rigshop/ui/dialog';
import { Checkbox, Fields, TextField } from '@rigshop/ui/fields';
import { isEmail } from '@rigshop/ui/is-email';
import { Hint, Panel } from '@rigshop/ui/layout';
import { OrderDetails } from '@rigshop/ui/order';
import { useOrderText } from '@rigshop/ui/order-texts';
import { useState, type ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { CustomerLink } from '../customers/customer-link';
import { differences } from '../forms/differences';
import { EditForm } from '../forms/edit-form';
import { useEdit } from '../forms/use-edit';
import { isPhone, isWritten } from '../forms/use-fields';
import { useMay } from '../session/use-session';
import { useCouriers } from '../shipping/use-couriers';
import { AddressFields, fromFormAddress, toFormAddress } from './address-fields';
import { AddressForm } from './address-form';
import { CompanyFields, NO_COMPANY, type Payer } from './company-fields';
import { LockerForm } from './locker-form';
import type { OrderWork } from './order-work';
import { correctionCall, type CorrectionProps } from './correction';

type Buyer = Record<'fullName' | 'email' | 'phone', string> & Payer;

function toBuyer({ order, addresses }: Pick<OrderWork, 'order' | 'addresses'>): Buyer {
  const { fullName, email, contactPhone: phone, company } = order;
  const billingAddress = toFormAddress(addresses.billing);
  return {
    fullName,
    email,
    phone,
    asCompany: company !== null,
    company: company ?? NO_COMPANY,
    billingAddress,
  };
}

/** All that an invoice says of its buyer is in one form, so that correcting it makes one pair of documents. */
function toCorrection(
  opened: Pick<OrderWork, 'order' | 'addresses'>,
  typed: Buyer,
): BodyOf<'PATCH /admin/orders/:orderId'> {
  const toFields = ({ asCompany, company, billingAddress, ...person }: Buyer): Record<string, unknown> => ({
    ...person,
    company: asCompany ? company : null,
    ...((typed.asCompany || opened.addresses.billing) && { billingAddress: fromFormAddress(billingAddress) }),
  });
  const before = toFields(toBuyer(opened));
  return differences(before, toFields(typed), {
    read: { ...before, billingAddress: opened.addresses.billing },
  });
}

function BuyerForm({ work: { order, addresses }, onDone }: CorrectionProps): ReactNode {
  const { t } = useTranslation('admin');
  const orderText = useOrderText();
  const [expectedTotal, setExpectedTotal] = useState<number>();
  const editing = useEdit({
    stored: { order, addresses },
    toValues: toBuyer,
    toCall: (opened, typed) => correctionCall(order.id, { ...toCorrection(opened, typed), expectedTotal }),
    onError(error) {
      if (error instanceof ApiFailure && error.code === 'total_changes')
        setExpectedTotal(Number(error.fields.total));
    },
    done: t('order.updated'),
    onDone,
  });
  const { form, field } = editing;
  const { register, control } = form;
  const asCompany = useWatch({ control, name: 'asCompany' });
  const opened = form.formState.defaultValues;
  const labels = {
    fullName: orderText('name'),
    email: orderText('email'),
    phone: orderText('phone'),
    company: t('correction.companyName'),
    billingAddress: orderText('billingAddress'),
  };
  return (
    <EditForm
      editing={editing}
      labels={labels}
      meanings={{ total_changes: t('vat.confirm', { total: lei(expectedTotal ?? 0) }) }}
    >
      <TextField label={orderText('name')} maxLength={200} {...field('fullName', isWritten)} />
      <Fields>
        <TextField
          label={orderText('email')}
          type="email"
          maxLength={100}
          {...field('email', (typed) => typed === opened?.email || isEmail(typed), t('walkIn.invalidEmail'))}
        />
        <TextField
          label={orderText('phone')}
          type="tel"
          maxLength={30}
          {...field('phone', (typed) => typed === opened?.phone || isPhone(typed))}
        />
      </Fields>
      <Checkbox label={t('correction.asCompany')} {...register('asCompany')} />
      {asCompany && <CompanyFields />}
      {(asCompany || addresses.billing) && (
        <AddressFields name="billingAddress" label={labels.billingAddress} withCountry={!asCompany} mayStay />
      )}
      <Hint>{t('correction.buyerText')}</Hint>
    </EditForm>
  );
}

export function CustomerPanel({ work }: { work: OrderWork }): ReactNode {
  const { t } = useTranslation('admin');
  const { order, addresses } = work;
  const mayCorrect = useMay()('PATCH /admin/orders/:orderId');
  const mayRedirect = goesByCourier(order) && !order.handedOverAt;
  const isInDoubt = ADDRESS_FLAGS.some((flag) => order.flags.includes(flag));
  const hasCourier = useCouriers().length > 0;
  return (
    <Panel title={t(order.kind === 'service' ? 'orders.customer' : 'order.customer')}>
      <OrderDetails order={order} />
      <CustomerLink order={order} />
      {mayCorrect && !isVoid(order) && (
        <Actions>
          {mayRedirect && (
            <DialogButton
              look={isInDoubt ? 'secondary' : 'small'}
              label={t(order.locker ? 'correction.toAddress' : 'correction.shipping')}
            >
              {(close) => <AddressForm work={work} kind="shipping" onDone={close} />}
            </DialogButton>
          )}
          {mayRedirect && hasCourier && (
            <DialogButton
              look={order.flags.includes('locker_gone') ? 'secondary' : 'small'}
              label={t(order.locker ? 'correction.otherLocker' : 'correction.toLocker')}
            >
              {(close) => <LockerForm work={work} onDone={close} />}
            </DialogButton>
          )}
          <DialogButton
            look={addresses.billing || order.kind === 'service' ? 'small' : 'secondary'}
            label={t(addresses.billing ? 'correction.billing' : 'correction.addBilling')}
          >
            {(close) =>
              addresses.billing ? (
                <BuyerForm work={work} onDone={close} />
              ) : (
                <AddressForm work={work} kind="billing" onDone={close} />
              )
            }
          </DialogButton>
          <DialogButton look="small" label={t('correction.buyer')}>
            {(close) => <BuyerForm work={work} onDone={close} />}
          </DialogButton>
        </Actions>
      )}
    </Panel>
  );
}
