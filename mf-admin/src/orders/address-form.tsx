import { isRealName, namesPayer } from '@rigshop/contracts/names';
import { useTranslation } from '@rigshop/shell-api';
import { TextField } from '@rigshop/ui/fields';
import { Hint } from '@rigshop/ui/layout';
import { useOrderText } from '@rigshop/ui/order-texts';
import { useState, type ReactNode } from 'react';
import { differences } from '../forms/differences';
import { EditForm } from '../forms/edit-form';
import { useEdit } from '../forms/use-edit';
import { isWritten } from '../forms/use-fields';
import { AddressFields, fromFormAddress, toFormAddress } from './address-fields';
import { correctionCall, type CorrectionProps } from './correction';

export function AddressForm({
  work: { order, addresses },
  kind,
  onDone,
}: CorrectionProps & { kind: 'shipping' | 'billing' }): ReactNode {
  const { t } = useTranslation('admin');
  const key = `${kind}Address`;
  const orderText = useOrderText();
  // A counter sale may have no buyer's name yet, and an invoice needs one.
  const [asksName] = useState(kind === 'billing' && !namesPayer(order));
  const editing = useEdit({
    done: t('order.updated'),
    onDone,
    stored: { address: addresses[kind], fullName: order.fullName },
    toValues: ({ address, fullName }) => ({
      address: toFormAddress(kind === 'shipping' && order.locker ? addresses.customer : address),
      fullName: isRealName(fullName) ? fullName : '',
    }),
    toCall: (opened, { fullName, address }) =>
      correctionCall(
        order.id,
        differences(
          { [key]: opened.address, fullName: opened.fullName },
          {
            [key]: fromFormAddress(address),
            ...(asksName && { fullName }),
          },
        ),
      ),
  });
  const { field } = editing;
  return (
    <EditForm editing={editing} labels={{ [key]: t('correction.address'), fullName: orderText('name') }}>
      {asksName && (
        <TextField
          label={orderText('name')}
          maxLength={200}
          {...field('fullName', (typed) => isWritten(typed) && isRealName(typed), t('walkIn.needsName'))}
        />
      )}
      <AddressFields name="address" withCountry={kind === 'billing'} />
      {kind === 'shipping' && <Hint>{t('correction.shippingText')}</Hint>}
    </EditForm>
  );
}
