import type { BuyersSalesQuote } from '@rigshop/contracts/orders';
import { useSettings } from '@rigshop/shell-api';
import { Actions } from '@rigshop/ui/button';
import { Facts, Panel, Prose } from '@rigshop/ui/layout';
import { useOrderText } from '@rigshop/ui/order-texts';
import { SalesQuoteLines, SalesQuotePdf, SalesQuoteTotals, useSalesQuoteText } from '@rigshop/ui/sales-quote';
import type { ReactNode } from 'react';
import { useText } from './texts';

export type Terms = NonNullable<BuyersSalesQuote['terms']>;

export function QuoteTerms({ terms }: { terms: Terms }): ReactNode {
  const [t, quoteText, orderText] = [useText(), useSalesQuoteText(), useOrderText()];
  const { shop } = useSettings();
  const { prices, note, pdfKey, company, fullName, billTo, deliveryMethod, deliverTo } = terms;
  const handover = [orderText(`handover.${deliveryMethod}`), deliveryMethod === 'pickup' && shop.address];
  return (
    <>
      <Panel title={quoteText('lines')}>
        <SalesQuoteLines prices={prices} />
        <SalesQuoteTotals prices={prices} />
        <Actions>{pdfKey && <SalesQuotePdf pdfKey={pdfKey} />}</Actions>
      </Panel>
      <Panel title={t('details')}>
        {note && <Prose>{note}</Prose>}
        <Facts
          rows={[
            [orderText('company'), company && `${company.name}, ${company.cui}`],
            [orderText('billingAddress'), billTo],
            [t('contactPerson'), fullName],
            [orderText('delivery'), handover.filter(Boolean).join(': ')],
            [orderText('shippingAddress'), deliverTo],
          ]}
        />
      </Panel>
    </>
  );
}
