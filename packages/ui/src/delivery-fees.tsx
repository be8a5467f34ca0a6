import { lei } from '@rigshop/money';
import { useSettings } from '@rigshop/shell-api';
import { defineTexts } from './define-texts';
import { useDeliveryRule } from './delivery-rule';

// Apart from the short rule, which the first page of every visit loads.

const useText = defineTexts({
  ro: { locker: 'La locker: {{sum}}.', step: 'Peste {{kg}} kg: +{{sum}}.' },
  en: { locker: 'To a locker: {{sum}}.', step: 'Above {{kg}} kg: +{{sum}}.' },
});

export function useWeightSteps(): string[] {
  const t = useText();
  const { weightSteps } = useSettings().delivery;
  return weightSteps.map(({ aboveKg, surcharge }) =>
    t('step', { kg: String(aboveKg).replace('.', ','), sum: lei(surcharge) }),
  );
}

/** All that delivery can cost. */
export function useDeliveryFees(): string {
  const t = useText();
  const { lockerFee } = useSettings().delivery;
  const locker = lockerFee === null ? [] : [t('locker', { sum: lei(lockerFee) })];
  return [useDeliveryRule(), ...locker, ...useWeightSteps()].join(' ');
}
