import { PROVIDERS, type ProviderName } from '@rigshop/contracts/payment-providers';
import type { Language } from '@rigshop/contracts/wire';
import { defineTexts } from '@rigshop/service-kit/texts';
import { escaped } from '../escaped';
import { isPayable, type Choice, type ProviderOrder } from './stand-in';

export const PAGE_POLICY =
  "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'none'";

const texts = defineTexts({
  en: {
    title: 'stand-in',
    lead: 'This page plays the payment provider. No real money moves.',
    declined: 'The card was declined. You can try again.',
    ended: 'This payment has ended.',
    approve: 'Pay',
    decline: 'Pay with a declined card',
    pending: 'Pay, and leave it under review',
    cancel: 'Back to the shop',
  },
  ro: {
    title: 'simulat',
    lead: 'Această pagină ține locul procesatorului de plăți. Nu se transferă bani reali.',
    declined: 'Cardul a fost refuzat. Poți încerca din nou.',
    ended: 'Această plată s-a încheiat.',
    approve: 'Plătește',
    decline: 'Plătește cu un card refuzat',
    pending: 'Plătește și lasă plata în verificare',
    cancel: 'Înapoi la magazin',
  },
});

const STYLE = `
  body { display: grid; place-items: center; min-height: 100vh; margin: 0; background: #eef1f6; color: #141821; font: 1rem/1.5 system-ui, sans-serif }
  main { box-sizing: border-box; width: min(26rem, 100% - 2rem); padding: 2rem; border-radius: 1rem; background: #fff; box-shadow: 0 .5rem 2rem #14182122 }
  h1 { margin: 0; font-size: 1.25rem } p { color: #4a5364 } strong { display: block; color: #141821; font-size: 2rem }
  [role=alert] { color: #b3261e } form { display: grid; gap: .5rem }
  button { padding: .75rem; border: 1px solid #8a93a5; border-radius: 2rem; background: none; color: inherit; font: inherit; cursor: pointer }
  [value=approve] { border-color: #1749c9; background: #1749c9; color: #fff; font-weight: 600 } [value=cancel] { border: 0; text-decoration: underline }`;

/** Light, unlike the shop, so that it is plain that the buyer has left it. */
export function approvalPage(name: ProviderName, order: ProviderOrder, language: Language): string {
  const t = texts(language);
  const title = `${PROVIDERS[name].name} ${t('title')}`;
  const isOpen = isPayable(order);
  const choices: Choice[] = isOpen ? ['approve', 'decline', 'pending', 'cancel'] : ['cancel'];
  const notice = isOpen ? order.state === 'declined' && t('declined') : t('ended');
  const amount = new Intl.NumberFormat('ro-RO', { style: 'currency', currency: order.currency }).format(
    order.minor / 100,
  );
  return `<!doctype html><html lang="${language}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <meta name="robots" content="noindex"><link rel="icon" href="/assets/icon-192.png"><title>${title}</title><style>${STYLE}</style>
    <main><h1>${title}</h1><p>${t('lead')}</p><p>${escaped(order.description)}<strong>${amount}</strong></p>
    ${notice ? `<p role="alert">${notice}</p>` : ''}
    <form method="post">${choices.map((choice) => `<button name="outcome" value="${choice}">${t(choice)}</button>`).join('')}</form>
    </main></html>`;
}
