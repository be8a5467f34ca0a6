import type { Locker } from '@rigshop/contracts/orders';
import { useTranslation } from '@rigshop/shell-api';
import { Hint } from '@rigshop/ui/layout';
import { LockerPicker } from '@rigshop/ui/locker-picker';
import { useChange } from '@rigshop/ui/use-change';
import { useState, type ReactNode } from 'react';
import { ChangeForm } from '../forms/change-form';
import { correctionCall, type CorrectionProps } from './correction';

export function LockerForm({ work: { order, addresses }, onDone }: CorrectionProps): ReactNode {
  const { t } = useTranslation('admin');
  const [chosen, choose] = useState<Locker | null>(null);
  const [was] = useState({ shippingAddress: addresses.shipping });
  const save = useChange(
    () => correctionCall(order.id, { lockerId: chosen?.id, was }),
    t('order.updated'),
    onDone,
  );
  const collects = order.paymentMethod === 'cash' && !order.paidToCourier;
  return (
    <ChangeForm change={save} submit={t('save')} disabled={!chosen} isSearch>
      <LockerPicker chosen={chosen} onChoose={choose} needs={{ ramburs: collects ? order.amountDue : 0 }} />
      <Hint>{t('correction.shippingText')}</Hint>
    </ChangeForm>
  );
}
