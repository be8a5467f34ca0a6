import type { ChatLink } from '@rigshop/contracts/chat';
import type { Language, Localized } from '@rigshop/contracts/wire';

const PAGES = {
  '/contact': { ro: 'Pagina de contact', en: 'Contact page' },
  '/products': { ro: 'Toate produsele', en: 'All products' },
  '/services': { ro: 'Toate serviciile', en: 'All services' },
  '/builder': { ro: 'Deschide configuratorul', en: 'Open the PC builder' },
  '/compare': { ro: 'Compară în detaliu', en: 'Compare in detail' },
  '/legal/delivery': { ro: 'Despre livrare', en: 'About delivery' },
  '/legal/warranty': { ro: 'Despre garanție', en: 'About the warranty' },
  '/legal/returns': { ro: 'Politica de retur', en: 'Return policy' },
  '/legal/terms': { ro: 'Termeni și condiții', en: 'Terms and conditions' },
  '/order-confirmation': { ro: 'Vezi comanda', en: 'See the order' },
  '/service-confirmation': { ro: 'Vezi lucrarea', en: 'See the job' },
} satisfies Record<string, Localized>;
export type PagePath = keyof typeof PAGES;

/** Every link in a reply is made here. None is ever read out of a text. */
export function linkTo(page: PagePath, language: Language, path: string = page): ChatLink {
  return { label: PAGES[page][language], path };
}

export function comparisonLink(products: { id: number }[], language: Language): ChatLink {
  return linkTo('/compare', language, `/compare?${products.map(({ id }) => `id=${id}`).join('&')}`);
}
