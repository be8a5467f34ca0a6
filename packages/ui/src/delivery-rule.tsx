import type { Settings } from '@rigshop/contracts/catalog';
import { lei } from '@rigshop/money';
import { useSettings } from '@rigshop/shell-api';
import { defineTexts } from './define-texts';

const useText = defineTexts({
  ro: {
    free: 'Livrare gratuită în toată țara.',
    fee: 'Transportul costă {{sum}}.',
    from: 'Transportul costă de la {{sum}}.',
    bucharest: 'Gratuit în București.',
    above: 'Gratuit de la {{sum}}.',
    express: 'Livrare expres: +{{sum}}.',
    daysInBucharest: 'București',
    daysInMajorCities: 'Orașe mari',
    daysElsewhere: 'Restul țării',
    expressDays: 'Expres',
    days_one: '{{count}} zi lucrătoare',
    days_few: '{{count}} zile lucrătoare',
    days_other: '{{count}} de zile lucrătoare',
  },
  en: {
    free: 'Free delivery across Romania.',
    fee: 'Shipping is {{sum}}.',
    from: 'Shipping is from {{sum}}.',
    bucharest: 'Free in Bucharest.',
    above: 'Free from {{sum}}.',
    express: 'Express delivery: +{{sum}}.',
    daysInBucharest: 'Bucharest',
    daysInMajorCities: 'Major cities',
    daysElsewhere: 'Elsewhere',
    expressDays: 'Express',
    days_one: '{{count}} working day',
    days_other: '{{count}} working days',
  },
});

/** `wait` is the working days that the goods take to reach the shop. */
export function useDeliveryTimes(wait = 0): [zone: string, time: string][] {
  const { delivery } = useSettings();
  const t = useText();
  return (['daysInBucharest', 'daysInMajorCities', 'daysElsewhere', 'expressDays'] as const)
    .filter((zone) => zone !== 'expressDays' || delivery.expressFee !== null)
    .map((zone) => {
      const { from, to } = delivery[zone];
      return [t(zone), (from < to ? `${from + wait}–` : '') + t('days', { count: to + wait })];
    });
}

/** Every text about what delivery costs is written from the one rule in the settings. */
export function useDeliveryRule(instead?: Partial<Settings['delivery']>): string {
  const { fee, weightSteps, freeInBucharest, freeAbove, expressFee } = {
    ...useSettings().delivery,
    ...instead,
  };
  const t = useText();
  const costs = weightSteps[0] ? 'from' : fee > 0 && 'fee';
  const sentences = [
    t(costs || 'free', { sum: lei(fee) }),
    costs && freeInBucharest && t('bucharest'),
    costs && freeAbove !== null && t('above', { sum: lei(freeAbove) }),
    expressFee !== null && t('express', { sum: lei(expressFee) }),
  ];
  return sentences.filter(Boolean).join(' ');
}
