import { categoryRoutes } from '@rigshop/contracts/catalog';
import type { MarginReport } from '@rigshop/contracts/payments';
import type { Language } from '@rigshop/contracts/wire';
import type { Client } from '@rigshop/service-kit/client';
import { defineTexts } from '@rigshop/service-kit/texts';
import type { Naming } from './report';
import { NO_CATEGORY, SERVICES } from './work-out';

const texts = defineTexts({
  en: { services: 'Workshop labour', none: 'No category, or not known' },
  ro: { services: 'Manoperă service', none: 'Fără categorie sau necunoscută' },
});

export async function namingFor(catalog: Client, { by }: MarginReport, language: Language): Promise<Naming> {
  const t = texts(language);
  const categories = by === 'category' ? await catalog(categoryRoutes.names) : [];
  return {
    language,
    categories: {
      ...Object.fromEntries(categories.map(({ slug, name }) => [slug, name[language]])),
      [SERVICES]: t('services'),
      [NO_CATEGORY]: t('none'),
    },
  };
}
