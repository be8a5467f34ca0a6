import { useLanguage, useLoaderData, useSettings, type LoaderFunctionArgs } from '@rigshop/shell-api';
import { useDeliveryRule, useDeliveryTimes } from '@rigshop/ui/delivery-rule';
import { Panel, Prose } from '@rigshop/ui/layout';
import { useOwnText } from '@rigshop/ui/own-text';
import type { ReactNode } from 'react';
import { ShopPage } from '../page/shop-page';
import { en } from './en';
import { LEGAL_PAGES, type LegalName } from './names';
import { ro } from './ro';

const FURTHER = { ro: 'Alte precizări', en: 'Further details' };

export function loader({ params }: LoaderFunctionArgs): LegalName {
  const name = LEGAL_PAGES.find((page) => page === params.name);
  if (!name) throw new Response(null, { status: 404 });
  return name;
}

function listed(...parts: string[]): string {
  return parts.filter(Boolean).join(', ');
}

export function Component(): ReactNode {
  const name = useLoaderData<LegalName>();
  const settings = useSettings();
  const { company, shop } = settings;
  const language = useLanguage();
  const further = useOwnText()(name);
  const { title, lead, sections } = { ro, en }[language]({
    ...settings,
    trader: listed(
      company.name || shop.name,
      company.address,
      company.city,
      company.county,
      company.cui && `CUI ${company.cui}`,
      company.registerNumber,
    ),
    contact: listed(shop.email, shop.phone, shop.address),
    deliveryRule: useDeliveryRule(),
    deliveryTimes: useDeliveryTimes()
      .map(([zone, time]) => `${zone}: ${time}.`)
      .join('\n'),
  })[name];

  return (
    <ShopPage title={title} lead={lead} path={`/legal/${name}`} size="narrow">
      {sections.map(([heading, text]) => (
        <Panel key={heading} title={heading}>
          <Prose>{text}</Prose>
        </Panel>
      ))}
      {further && (
        <Panel title={FURTHER[language]}>
          <Prose>{further}</Prose>
        </Panel>
      )}
    </ShopPage>
  );
}
