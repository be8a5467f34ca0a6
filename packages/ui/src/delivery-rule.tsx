import { lei } from '@rigshop/money';
import { useLanguage, useSettings } from '@rigshop/shell-api';

const TEXTS = {
  ro: {
    free: 'Livrare gratuită în toată țara.',
    fee: 'Transportul costă',
    bucharest: 'Gratuit în București.',
    above: 'Gratuit de la',
    express: 'Livrare expres:',
  },
  en: {
    free: 'Free delivery across Romania.',
    fee: 'Shipping is',
    bucharest: 'Free in Bucharest.',
    above: 'Free from',
    express: 'Express delivery:',
  },
};

const ZONES = {
  ro: {
    daysInBucharest: 'București',
    daysInMajorCities: 'Orașe mari',
    daysElsewhere: 'Restul țării',
    expressDays: 'Expres',
    day: 'zi lucrătoare',
    days: 'zile lucrătoare',
  },
  en: {
    daysInBucharest: 'Bucharest',
    daysInMajorCities: 'Major cities',
    daysElsewhere: 'Elsewhere',
    expressDays: 'Express',
    day: 'working day',
    days: 'working days',
  },
};

export function useDeliveryTimes(): [zone: string, time: string][] {
  const { delivery } = useSettings();
  const texts = ZONES[useLanguage()];
  return (['daysInBucharest', 'daysInMajorCities', 'daysElsewhere', 'expressDays'] as const)
    .filter((zone) => zone !== 'expressDays' || delivery.expressFee !== null)
    .map((zone) => {
      const { from, to } = delivery[zone];
      return [texts[zone], `${from < to ? `${from}–` : ''}${to} ${to === 1 ? texts.day : texts.days}`];
    });
}

/** Every text about what delivery costs is written from the one rule in the settings. */
export function useDeliveryRule(): string {
  const { fee, freeInBucharest, freeAbove, expressFee } = useSettings().delivery;
  const texts = TEXTS[useLanguage()];
  const sentences = [
    fee === 0 ? texts.free : `${texts.fee} ${lei(fee)}.`,
    fee > 0 && freeInBucharest && texts.bucharest,
    fee > 0 && freeAbove !== null && `${texts.above} ${lei(freeAbove)}.`,
    expressFee !== null && `${texts.express} +${lei(expressFee)}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
