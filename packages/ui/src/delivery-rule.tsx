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
