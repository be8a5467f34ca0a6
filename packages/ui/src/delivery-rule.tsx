import { useLanguage, useSettings } from '@rigshop/shell-api';
import { lei } from './lei';

const TEXTS = {
  ro: {
    free: 'Livrare gratuită în toată țara.',
    fee: 'Transportul costă',
    bucharest: 'Gratuit în București.',
    above: 'Gratuit de la',
  },
  en: {
    free: 'Free delivery across Romania.',
    fee: 'Shipping is',
    bucharest: 'Free in Bucharest.',
    above: 'Free from',
  },
};

const ZONES = {
  ro: {
    daysInBucharest: 'București',
    daysInMajorCities: 'Orașe mari',
    daysElsewhere: 'Restul țării',
    days: 'zile lucrătoare',
  },
  en: {
    daysInBucharest: 'Bucharest',
    daysInMajorCities: 'Major cities',
    daysElsewhere: 'Elsewhere',
    days: 'working days',
  },
};

export function useDeliveryTimes(): [zone: string, time: string][] {
  const { delivery } = useSettings();
  const texts = ZONES[useLanguage()];
  return (['daysInBucharest', 'daysInMajorCities', 'daysElsewhere'] as const).map((zone) => [
    texts[zone],
    `${delivery[zone].from}–${delivery[zone].to} ${texts.days}`,
  ]);
}

/** Every text about what delivery costs is written from the one rule in the settings. */
export function useDeliveryRule(): string {
  const { fee, freeInBucharest, freeAbove } = useSettings().delivery;
  const texts = TEXTS[useLanguage()];
  if (fee === 0) return texts.free;
  const sentences = [
    `${texts.fee} ${lei(fee)}.`,
    freeInBucharest && texts.bucharest,
    freeAbove !== null && `${texts.above} ${lei(freeAbove)}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
