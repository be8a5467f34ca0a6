import type { Language } from '@rigshop/contracts/wire';
import { useLanguage, useOrigin, useSettings } from '@rigshop/shell-api';
import { Title } from '@rigshop/ui/layout';
import type { ReactNode } from 'react';

const MAX_DESCRIPTION = 200;
const LOCALES = { ro: 'ro_RO', en: 'en_GB' };

/** A page's public address. Romanian has the plain one, and English adds `?lang=en`. */
export function useAddress(): (path: string, language?: Language) => string {
  const [origin, current] = [useOrigin(), useLanguage()];
  return (path, language = current) => {
    const url = new URL(path, origin);
    if (language === 'en') url.searchParams.set('lang', language);
    return url.href;
  };
}

interface SeoProps {
  title: string;
  description: string;
  path: string;
  image?: string | null;
  indexed?: boolean;
}

export function Seo({ title, description, path, image, indexed = true }: SeoProps): ReactNode {
  const addressOf = useAddress();
  const summary = description.replace(/\s+/g, ' ').slice(0, MAX_DESCRIPTION).toWellFormed();
  const social = {
    type: 'website',
    site_name: useSettings().shop.name,
    title,
    description: summary,
    url: addressOf(path),
    locale: LOCALES[useLanguage()],
    // Social networks do not show SVG.
    image: addressOf(image && !image.endsWith('.svg') ? image : '/assets/social.jpg', 'ro'),
  };
  return (
    <>
      <Title>{title}</Title>
      <meta name="description" content={summary} />
      {!indexed && <meta name="robots" content="noindex" />}
      <link rel="canonical" href={social.url} />
      {(['ro', 'en', 'x-default'] as const).map((language) => (
        <link
          key={language}
          rel="alternate"
          hrefLang={language}
          href={addressOf(path, language === 'en' ? 'en' : 'ro')}
        />
      ))}
      {Object.entries(social).map(([name, content]) => (
        <meta key={name} property={`og:${name}`} content={content} />
      ))}
      <meta name="twitter:card" content="summary_large_image" />
    </>
  );
}

/** With `<` escaped, no text in the data can close its script element. */
export function StructuredData({ data }: { data: object }): ReactNode {
  const json = JSON.stringify({ '@context': 'https://schema.org', ...data }).replaceAll('<', '\\u003c');
  return <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: json }} />;
}

export function ItemListData({ items }: { items: [name: string, path: string][] }): ReactNode {
  const addressOf = useAddress();
  const itemListElement = items.map(([name, path], index) => ({
    '@type': 'ListItem',
    position: index + 1,
    name,
    url: addressOf(path),
  }));
  return <StructuredData data={{ '@type': 'ItemList', itemListElement }} />;
}
