import { useOrigin, useSettings } from '@rigshop/shell-api';
import type { ReactNode } from 'react';
import { StructuredData } from './seo';

const DAYS = { weekdays: 'Mo-Fr', saturday: 'Sa', sunday: 'Su' } as const;

/** The shop as a local business, and its site with its search. */
export function ShopData(): ReactNode {
  const { shop, hours, company, about } = useSettings();
  const url = useOrigin();
  const openingHours = (['weekdays', 'saturday', 'sunday'] as const).flatMap((days) =>
    hours[days] ? [`${DAYS[days]} ${hours[days].opens}-${hours[days].closes}`] : [],
  );
  const business = {
    '@type': ['LocalBusiness', 'ComputerStore'],
    name: shop.name,
    legalName: company.name || undefined,
    url,
    image: `${url}/assets/social.jpg`,
    logo: shop.logoUrl ? url + shop.logoUrl : undefined,
    telephone: shop.phone || undefined,
    email: shop.email || undefined,
    address: { '@type': 'PostalAddress', streetAddress: shop.address, addressCountry: 'RO' },
    foundingDate: String(about.foundedYear),
    openingHours,
    priceRange: '1500-12000 RON',
    currenciesAccepted: 'RON',
    paymentAccepted: 'Cash, Credit Card, PayPal, Bank Transfer',
  };
  const potentialAction = {
    '@type': 'SearchAction',
    target: `${url}/products?search={search_term_string}`,
    'query-input': 'required name=search_term_string',
  };
  return (
    <>
      <StructuredData data={business} />
      <StructuredData data={{ '@type': 'WebSite', name: shop.name, url, potentialAction }} />
    </>
  );
}
