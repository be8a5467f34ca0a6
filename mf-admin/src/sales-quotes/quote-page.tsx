import type { AdminSalesQuote } from '@rigshop/contracts/orders';
import { formatDate } from '@rigshop/romania/dates';
import { useLanguage, useOrigin, useParams, useTranslation } from '@rigshop/shell-api';
import { api } from '@rigshop/shell-api/client';
import { Actions, Button, ButtonLink } from '@rigshop/ui/button';
import { Columns, Facts, Page, Panel, Prose } from '@rigshop/ui/layout';
import { useOrderText } from '@rigshop/ui/order-texts';
import { useRead } from '@rigshop/ui/queries';
import {
  SalesQuoteBadge,
  SalesQuoteLines,
  SalesQuotePdf,
  SalesQuoteTotals,
  useSalesQuoteText,
} from '@rigshop/ui/sales-quote';
import { useCopy } from '@rigshop/ui/use-copy';
import type { ReactNode } from 'react';
import { MailRows } from '../documents/mail-rows';
import { ReadState } from '../lists/read-state';
import { NextSteps } from './next-steps';
import { useText } from './texts';

function SendingPanel({ id, state, version, mailings, pdfKey, link }: AdminSalesQuote): ReactNode {
  const [t, origin, { copied, copy }] = [useText(), useOrigin(), useCopy()];
  const mails = useRead(api('GET /admin/sales-quote-mails/:id', { params: { id } }), {
    follows: [state, version, mailings],
  });
  if (!pdfKey) return null;
  return (
    <Panel title={t('sending')}>
      <MailRows query={mails} />
      <Actions>
        <SalesQuotePdf pdfKey={pdfKey} />
        {link && (
          <Button look="small" icon={copied ? 'check' : 'copy'} onClick={() => void copy(origin + link)}>
            {t(copied ? 'copied' : 'copyLink')}
          </Button>
        )}
      </Actions>
    </Panel>
  );
}

function Quote({ quote }: { quote: AdminSalesQuote }): ReactNode {
  const [t, quoteText, orderText] = [useText(), useSalesQuoteText(), useOrderText()];
  const { company, deliveryMethod, prices, message, note, priceReason } = quote;
  const customer = (
    <Panel title={t('company')}>
      <Facts
        rows={[
          [orderText('company'), company ? `${company.name}, ${company.cui}` : t('erased')],
          [orderText('billingAddress'), quote.billTo],
          [t('contact'), quote.fullName],
          [orderText('email'), quote.email],
          [orderText('phone'), quote.phone],
          [orderText('delivery'), orderText(`handover.${deliveryMethod}`)],
          [
            orderText('shippingAddress'),
            deliveryMethod === 'delivery' && (quote.deliverTo ?? t('addressLater')),
          ],
        ]}
      />
    </Panel>
  );
  return (
    <Columns
      aside={
        <>
          {customer}
          <SendingPanel {...quote} />
        </>
      }
    >
      <NextSteps quote={quote} />
      {message && (
        <Panel title={t('message')}>
          <Prose>{message}</Prose>
        </Panel>
      )}
      <Panel title={quoteText('lines')}>
        <SalesQuoteLines prices={prices} />
        <SalesQuoteTotals prices={prices} />
        {note && <Prose>{note}</Prose>}
        {priceReason && <Facts rows={[[t('reason'), priceReason]]} />}
      </Panel>
    </Columns>
  );
}

export default function QuotePage(): ReactNode {
  const [quoteText, { t: admin }, language] = [useSalesQuoteText(), useTranslation('admin'), useLanguage()];
  const { id = '' } = useParams();
  const query = useRead(api('GET /admin/sales-quotes/:id', { params: { id } }));
  const { data: quote } = query;
  const { number, version = 0 } = quote ?? {};
  return (
    <Page
      size="dense"
      title={
        number
          ? quoteText(version > 1 ? 'versioned' : 'title', { number, version })
          : admin('frame.salesQuotes')
      }
      lead={
        quote && (
          <>
            {formatDate(quote.createdAt, language)} <SalesQuoteBadge state={quote.state} />
          </>
        )
      }
      above={
        <div>
          <ButtonLink look="small" icon="back" to="/admin/sales-quotes">
            {admin('frame.salesQuotes')}
          </ButtonLink>
        </div>
      }
    >
      <ReadState query={query} />
      {quote && <Quote quote={quote} />}
    </Page>
  );
}
