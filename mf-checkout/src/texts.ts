import type { Language } from '@rigshop/contracts/wire';
import { bookingTexts } from './booking/texts';
import { checkoutTexts } from './checkout/texts';
import { formTexts } from './forms/texts';
import { orderTexts } from './order/texts';
import { paymentTexts } from './payment/texts';
import { trackingTexts } from './tracking/texts';
import { withdrawalTexts } from './withdrawal/texts';

type CheckoutTexts = typeof formTexts.en &
  typeof checkoutTexts.en &
  typeof paymentTexts.en &
  typeof orderTexts.en &
  typeof bookingTexts.en &
  typeof trackingTexts.en &
  typeof withdrawalTexts.en;

function inLanguage(language: Language): CheckoutTexts {
  return {
    ...formTexts[language],
    ...checkoutTexts[language],
    ...paymentTexts[language],
    ...orderTexts[language],
    ...bookingTexts[language],
    ...trackingTexts[language],
    ...withdrawalTexts[language],
  };
}

export const texts = { ro: inLanguage('ro'), en: inLanguage('en') };

declare module '@rigshop/shell-api' {
  interface Texts {
    checkout: CheckoutTexts;
  }
}
