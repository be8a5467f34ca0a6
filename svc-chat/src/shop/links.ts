import type { ChatLink } from '@rigshop/contracts/chat';
import type { Language } from '@rigshop/contracts/wire';
import { defineTexts } from '@rigshop/service-kit/texts';

const labels = defineTexts({
  en: {
    '/contact': 'Contact page',
    '/products': 'All products',
    '/services': 'All services',
    '/builder': 'Open the PC builder',
    '/compare': 'Compare in detail',
    '/legal/delivery': 'About delivery',
    '/legal/warranty': 'About the warranty',
    '/legal/returns': 'Return policy',
    '/legal/terms': 'Terms and conditions',
    '/order-confirmation': 'See the order',
    '/service-confirmation': 'See the job',
  },
  ro: {
    '/contact': 'Pagina de contact',
    '/products': 'Toate produsele',
    '/services': 'Toate serviciile',
    '/builder': 'Deschide configuratorul',
    '/compare': 'Compară în detaliu',
    '/legal/delivery': 'Despre livrare',
    '/legal/warranty': 'Despre garanție',
    '/legal/returns': 'Politica de retur',
    '/legal/terms': 'Termeni și condiții',
    '/order-confirmation': 'Vezi comanda',
    '/service-confirmation': 'Vezi lucrarea',
  },
});
export type PagePath = Parameters<typeof labels.both>[0];

/** Every link in a reply is made here. None is ever read out of a text. */
export function linkTo(page: PagePath, language: Language, path: string = page): ChatLink {
  return { label: labels(language)(page), path };
}

export function comparisonLink(products: { id: number }[], language: Language): ChatLink {
  return linkTo('/compare', language, `/compare?${products.map(({ id }) => `id=${id}`).join('&')}`);
}
