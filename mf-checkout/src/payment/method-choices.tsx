import type { DeliveryMethod, PaymentMethod } from '@rigshop/contracts/orders';
import { perOnlineMethod } from '@rigshop/contracts/payment-providers';
import type { Charge } from '@rigshop/contracts/payments';
import { useSettings, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { formatCharge } from '@rigshop/ui/charge';
import { Choice, Fields } from '@rigshop/ui/fields';
import type { IconName } from '@rigshop/ui/icon';
import { paymentMethodName, useOrderText } from '@rigshop/ui/order-texts';
import { useRead } from '@rigshop/ui/queries';
import type { ReactNode } from 'react';
import { offeredMethods } from './methods';

const ICONS: Record<PaymentMethod, IconName> = {
  ...perOnlineMethod(({ icon }) => icon),
  banktransfer: 'bank',
  cash: 'cash',
};

interface MethodChoice {
  offered: PaymentMethod[];
  chosen: PaymentMethod;
  /** False while the wanted method may yet turn out to be offered. */
  isKnown: boolean;
}

/** The wanted method, or one that the shop can take. Nothing waits for the online methods, unless one is wanted. */
export function useMethodChoice(wanted: PaymentMethod, takesCash = true): MethodChoice {
  const { bank, payments } = useSettings();
  const { data, isPending } = useRead(api('GET /payment-methods'));
  const offered = offeredMethods(data?.online ?? [], bank.iban, payments.revolutHandle).filter(
    (method) => takesCash || method !== 'cash',
  );
  if (offered.includes(wanted)) return { offered, chosen: wanted, isKnown: true };
  if (!takesCash && !isPending) return { offered, chosen: offered[0] ?? wanted, isKnown: true };
  if (isPending && wanted !== 'banktransfer') return { offered, chosen: wanted, isKnown: false };
  return { offered, chosen: bank.iban ? 'banktransfer' : 'cash', isKnown: true };
}

interface ChoicesProps {
  offered: PaymentMethod[];
  chosen: PaymentMethod;
  onChoose: (method: PaymentMethod) => void;
  deliveryMethod: DeliveryMethod;
  aboveCashCeiling: boolean;
  lockerTakesRamburs?: boolean;
  inEuro: Charge | undefined;
}

export function MethodChoices({
  offered,
  chosen,
  onChoose,
  deliveryMethod,
  aboveCashCeiling,
  lockerTakesRamburs = true,
  inEuro,
}: ChoicesProps): ReactNode {
  const { t } = useTranslation('checkout');
  const orderText = useOrderText();
  const most = useRead(api('GET /payment-methods')).data?.maxInstalments;
  const cashHints = {
    delivery: t(aboveCashCeiling ? 'payment.aboveCeiling' : 'payment.courier'),
    locker: t(aboveCashCeiling ? 'payment.aboveCeiling' : 'payment.locker'),
    pickup: t(aboveCashCeiling ? 'payment.counterByCard' : 'payment.counter'),
  };
  const isRefused = (method: PaymentMethod): boolean => method === 'cash' && !lockerTakesRamburs;
  function hintOf(method: PaymentMethod): string {
    if (isRefused(method)) return t('payment.notAtLocker');
    if (method === 'cash') return cashHints[deliveryMethod];
    if (method === 'netopia' && most) return t('payment.instalments', { most });
    return method === 'paypal' && inEuro
      ? t('payment.paypalSum', { amount: formatCharge(inEuro) })
      : t(`payment.${method}`);
  }
  return (
    <Fields label={t('payment.title')}>
      {offered.map((method) => (
        <Choice
          key={method}
          name="paymentMethod"
          value={method}
          checked={method === chosen}
          disabled={method !== chosen && isRefused(method)}
          onChange={() => onChoose(method)}
          icon={ICONS[method]}
          label={paymentMethodName(orderText, { paymentMethod: method, deliveryMethod })}
          hint={hintOf(method)}
        />
      ))}
    </Fields>
  );
}
