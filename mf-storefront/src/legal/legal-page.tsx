import { lei } from '@rigshop/money';
import { useLoaderData, useSettings, type LoaderFunctionArgs } from '@rigshop/shell-api';
import { defineTexts } from '@rigshop/ui/define-texts';
import { useDeliveryFees } from '@rigshop/ui/delivery-fees';
import { useDeliveryTimes } from '@rigshop/ui/delivery-rule';
import { Panel, Prose } from '@rigshop/ui/layout';
import { useOwnText } from '@rigshop/ui/own-text';
import type { ReactNode } from 'react';
import { usePeriods } from '../page/periods';
import { ShopPage } from '../page/shop-page';
import { LEGAL_PAGES, type LegalName } from './names';
import { en } from './texts-en';
import { ro } from './texts-ro';

const useText = defineTexts({ en, ro });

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
  const { company, shop, payments, invoicing } = useSettings();
  const t = useText();
  const further = useOwnText()(name);
  const { title, lead, sections } = t(name, {
    ...usePeriods(),
    vat: t(invoicing.vatPayer ? 'vatIncluded' : 'vatExempt'),
    shareCapital: lei(company.shareCapital),
    cashCeilingPerson: lei(payments.cashCeilingPerson),
    cashCeilingCompany: lei(payments.cashCeilingCompany),
    trader: listed(
      company.name || shop.name,
      company.address,
      company.city,
      company.county,
      company.cui && `CUI ${company.cui}`,
      company.registerNumber,
    ),
    contact: listed(shop.email, shop.phone, shop.address),
    deliveryRule: useDeliveryFees(),
    deliveryTimes: useDeliveryTimes()
      .map(([zone, time]) => `${zone}: ${time}.`)
      .join('\n'),
  });

  return (
    <ShopPage title={title} lead={lead} path={`/legal/${name}`} size="narrow">
      {sections.map(([heading, text]) => (
        <Panel key={heading} title={heading}>
          <Prose>{text}</Prose>
        </Panel>
      ))}
      {further && (
        <Panel title={t('further')}>
          <Prose>{further}</Prose>
        </Panel>
      )}
    </ShopPage>
  );
}
